//! The table that ends each of the lookup's groups.

/// A row for each contender that was timed, against the one named `lookup`.
/// Empty if none was, as under a filter or `--test`.
#[must_use]
#[expect(clippy::cast_possible_truncation, reason = "a bar is 1 to 30 long")]
#[expect(clippy::cast_sign_loss, reason = "times are positive")]
pub fn table(title: &str, times: &[(&str, Option<f64>)]) -> String {
    let measured = || times.iter().filter_map(|&(name, ns)| Some((name, ns?)));
    let Some(slowest) = measured().map(|(_, ns)| ns).reduce(f64::max) else {
        return String::new();
    };
    let lookup = measured().find(|&(name, _)| name == "lookup");
    let row = |(name, ns): (&str, f64)| {
        let ratio = lookup.map_or("-".into(), |(_, lookup)| format!("{:.2}", ns / lookup));
        let bar = "█".repeat((ns / slowest * 30.0).ceil() as usize);
        format!("{name:11}  {ns:13.2}  {ratio:>16}  {bar}\n")
    };
    let rows: String = measured().map(row).collect();
    format!("{title} (fastest timed call)\ncontender    ns per answer  times the lookup\n{rows}\n")
}

#[test]
fn a_table_holds_only_what_was_measured() {
    let times = [("lookup", Some(2.0)), ("mask", None), ("match", Some(60.0))];
    let expected = "\
title (fastest timed call)
contender    ns per answer  times the lookup
lookup                2.00              1.00  █
match                60.00             30.00  ██████████████████████████████\n\n";
    assert_eq!(table("title", &times), expected);
    assert!(table("title", &times[1..]).contains("60.00                 -  ██"));
    assert_eq!(table("title", &times[1..2]), "");
}
