//! What a Markdown page holds: code blocks, links, and anchors for links to point at.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use regex_lite::Regex;

/// A fenced block of code.
pub struct Block {
    /// In lower case, and with one name for each language that is run.
    pub language: String,
    pub code: String,
    pub line: usize,
}

#[derive(Default)]
pub struct Page {
    pub path: String,
    pub blocks: Vec<Block>,
    /// The target of each link and image, with its line.
    pub links: Vec<(usize, String)>,
    pub anchors: Vec<String>,
}

impl Page {
    pub fn read(path: &str, markdown: &str) -> Self {
        let mut page = Self { path: path.to_owned(), ..Self::default() };
        let attribute = Regex::new(r#"\b(href|src|srcset|id|name)="([^"]*)""#).expect("a constant");
        // The text since the last heading or block began.
        let mut text = String::new();
        for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
            let line = || markdown[..range.start].matches('\n').count() + 1;
            match event {
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::End(TagEnd::Heading(_)) => page.add_heading(&text),
                Event::Start(Tag::CodeBlock(kind)) => {
                    text.clear();
                    let language = language(&kind);
                    page.blocks.push(Block { language, code: String::new(), line: line() });
                }
                Event::End(TagEnd::CodeBlock) => {
                    page.blocks.last_mut().expect("it began").code = std::mem::take(&mut text);
                }
                Event::Text(part) | Event::Code(part) => text.push_str(&part),
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push((line(), dest_url.into_string()));
                }
                Event::Html(html) | Event::InlineHtml(html) => {
                    for found in attribute.captures_iter(&html) {
                        match &found[1] {
                            "id" | "name" => page.anchors.push(found[2].to_owned()),
                            _ => page.links.push((line(), found[2].to_owned())),
                        }
                    }
                }
                _ => {}
            }
        }
        page
    }

    /// Names the heading's anchor as GitHub does.
    fn add_heading(&mut self, title: &str) {
        let mut slug = title.to_lowercase().replace(' ', "-");
        slug.retain(|character| character.is_alphanumeric() || "-_".contains(character));
        let mut anchor = slug.clone();
        let mut repeats = 0;
        while self.anchors.contains(&anchor) {
            repeats += 1;
            anchor = format!("{slug}-{repeats}");
        }
        self.anchors.push(anchor);
    }
}

fn language(kind: &CodeBlockKind) -> String {
    let CodeBlockKind::Fenced(label) = kind else { return String::new() };
    let label = label.to_lowercase();
    let name = match label.split([' ', ',']).next().unwrap_or_default() {
        "javascript" | "mjs" | "cjs" => "js",
        "typescript" => "ts",
        "rs" => "rust",
        other => other,
    };
    name.to_owned()
}
