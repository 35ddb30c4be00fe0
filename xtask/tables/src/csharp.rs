//! `bindings/csharp/Janggi/Settings.cs`: the fields of `Rules`, and their enums.

use crate::c::reserved_words;
use crate::text::{BANNER, camel, joined, lines, pascal, prose};
use janggi::host::tables::{SETTINGS, Setting, Values};

pub fn settings() -> String {
    let enums = joined(SETTINGS.iter().filter_map(values), "\n");
    let fields = lines(SETTINGS, field);
    let reserved = joined((0..reserved_words()).map(|index| format!("reserved{index}")), ", ");
    format!(
        "{BANNER}
using System.Runtime.InteropServices;

// The reserved fields are only there for the layout.
#pragma warning disable 169

namespace Janggi
{{
{enums}
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Rules
    {{
{fields}        readonly uint {reserved};
    }}
}}
"
    )
}

fn summary(doc: &str) -> String {
    format!("        /// <summary>{}</summary>\n", prose(doc))
}

fn values(setting: &Setting) -> Option<String> {
    let Values::Words(name, words) = setting.values else { return None };
    let values =
        lines(words, |value| format!("{}        {},", summary(value.doc), pascal(value.word)));
    Some(format!("    public enum {name}\n    {{\n{values}    }}\n"))
}

fn field(setting: &Setting) -> String {
    let (name, field) = (pascal(setting.name), camel(setting.name));
    let declaration = match setting.values {
        Values::Words(kind, _) => format!("public {kind} {name};"),
        Values::Limit => format!("public int {name};"),
        Values::Flag => format!(
            "public bool {name} {{ get {{ return {field} != 0; }} \
             set {{ {field} = value ? 1u : 0u; }} }}\n        uint {field};"
        ),
    };
    format!("{}        {declaration}", summary(setting.doc))
}
