//! Relative links and images must lead to something that is in the repository.

use super::{Files, Page};

/// A line for each link that leads nowhere.
pub fn broken(pages: &[Page], files: &Files) -> Vec<String> {
    let mut faults = Vec::new();
    for page in pages {
        for (line, link) in &page.links {
            if !link.contains(':') && !leads_somewhere(&page.path, link, pages, files) {
                faults.push(format!("{}:{line}: `{link}` leads nowhere", page.path));
            }
        }
    }
    faults
}

fn leads_somewhere(from: &str, link: &str, pages: &[Page], files: &Files) -> bool {
    let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
    let Some(target) = resolve(from, &path.replace("%20", " ")) else { return false };
    if let Some(page) = pages.iter().find(|page| page.path == target) {
        return anchor.is_empty() || page.anchors.iter().any(|known| known == anchor);
    }
    let folder = format!("{target}/");
    target.is_empty() || files.keys().any(|file| *file == target || file.starts_with(&folder))
}

/// The path from the root of the repository, unless the link climbs out of it.
fn resolve(from: &str, path: &str) -> Option<String> {
    let mut parts: Vec<&str> = from.split('/').collect();
    if path.starts_with('/') {
        parts.clear();
    } else if !path.is_empty() {
        parts.pop();
    }
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults(markdown: &str) -> usize {
        let pages = [
            Page::read("docs/a.md", &format!("# Here\n\n{markdown}")),
            Page::read("README.md", "## The `Game`, 장기\n## Again\n## Again"),
        ];
        broken(&pages, &[("docs/images/board.png".to_owned(), String::new())].into()).len()
    }

    #[test]
    fn files_folders_headings_and_other_sites_are_targets() {
        let links = "![](images/board.png) [a](images/) [a](#here) [a](https://example.com/gone) \
            [a](../README.md#the-game-장기) [a](/README.md#again-1) `[a](in-code.md)`";
        assert_eq!(faults(links), 0);
    }

    #[test]
    fn a_missing_target_is_reported() {
        for link in [
            "[a](README.md)",
            "[a](../README.md#gone)",
            "[a](../../README.md)",
            "![](board.png)",
            "<img src=\"images/gone.png\">",
            "| a |\n|---|\n| [a][b] |\n\n[b]: gone.md",
        ] {
            assert_eq!(faults(link), 1, "{link}");
        }
    }
}
