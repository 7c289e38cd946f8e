//! The table files that are compiled in.

/// The name and text of every file in `tables/`, in the order in which `numtab show` lists them.
pub const FILES: &[(&str, &str)] = &[
    ("diputs", include_str!("../../tables/diputs.toml")),
    ("sevens", include_str!("../../tables/sevens.toml")),
    ("hex", include_str!("../../tables/hex.toml")),
    ("7447", include_str!("../../tables/7447.toml")),
    ("ascii", include_str!("../../tables/ascii.toml")),
];

/// The comment on a file's first line.
pub fn summary(file: &str) -> &str {
    file.lines().next().and_then(|line| line.strip_prefix("# ")).unwrap_or_default()
}
