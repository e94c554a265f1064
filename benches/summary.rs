//! The table that ends each of the lookup's groups.

/// A row for each contender that was timed, against the one named `lookup`.
/// Empty if none was, as under a filter or `--test`.
#[must_use]
#[expect(clippy::cast_possible_truncation, reason = "a bar is 1 to 30 long")]
#[expect(clippy::cast_sign_loss, reason = "times are positive")]
pub fn table(title: &str, times: &[(&str, Option<f64>)]) -> String {
    let measured: Vec<(&str, f64)> = times
        .iter()
        .filter_map(|&(name, ns)| Some((name, ns?)))
        .collect();
    let Some(slowest) = measured.iter().map(|&(_, ns)| ns).reduce(f64::max) else {
        return String::new();
    };
    let lookup = measured.iter().find(|&&(name, _)| name == "lookup");

    let mut lines = vec![
        format!("{title} (fastest timed call)"),
        "contender    ns per answer  times the lookup".to_owned(),
    ];
    for (name, ns) in &measured {
        let ratio = match lookup {
            Some((_, lookup_ns)) => format!("{:.2}", ns / lookup_ns),
            None => "-".to_owned(),
        };
        let bar_length = (ns / slowest * 30.0).ceil() as usize;
        let bar = "█".repeat(bar_length);
        lines.push(format!("{name:11}  {ns:13.2}  {ratio:>16}  {bar}"));
    }
    lines.join("\n") + "\n\n"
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

    let without_the_lookup = table("title", &times[1..]);
    assert!(without_the_lookup.contains("60.00                 -  ██"));

    let nothing_measured = table("title", &[("mask", None)]);
    assert_eq!(nothing_measured, "");
}
