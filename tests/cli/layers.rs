//! Each module of the binary uses only the modules in the layers below its own.

use std::fs;

use itertools::Itertools;
use walkdir::WalkDir;

use crate::common::root;

/// From the top down, as `docs/architecture.md` lists them.
const LAYERS: [&[&str]; 10] = [
    &["commands"],
    &["args", "report"],
    &["diagnosis", "package"],
    &["judge"],
    &["discovery"],
    &["process", "verify", "testgen", "submission"],
    &["terminal", "problem"],
    &["io"],
    &["error"],
    &["protocol", "text", "huge_page", "seeded"],
];

fn get_layer(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("the module {module} is in no layer"))
}

/// The first segment of each path that starts with `crate::`, also within `crate::{...}`.
fn list_used_modules(source: &str) -> Vec<&str> {
    let paths = source.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(", ").collect_vec(),
        None => vec![rest],
    });
    paths.filter_map(|path| path.split([':', ';']).next()).collect()
}

#[test]
fn modules_use_only_lower_layers() {
    let directory = root().join("src/bin/numtab");
    let mut dependency_count = 0;
    for entry in WalkDir::new(&directory) {
        let path = entry.unwrap().into_path();
        if path.extension() != Some("rs".as_ref()) || path.ends_with("main.rs") {
            continue;
        }
        let module = path.strip_prefix(&directory).unwrap().iter().next().unwrap();
        let module = module.to_str().unwrap().trim_suffix(".rs");
        for used in list_used_modules(&fs::read_to_string(&path).unwrap()) {
            let is_allowed = used == module || get_layer(used) > get_layer(module);
            assert!(is_allowed, "{} uses {used}", path.display());
            dependency_count += 1;
        }
    }
    assert!(dependency_count > 100);
}
