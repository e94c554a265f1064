//! The Markdown table that ends each group. It holds only what was measured.

/// Prints each contender's time, and how it compares with the one named `lookup`.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a bar is 1 to 30 long"
)]
pub fn against_the_lookup(title: &str, times: &[(&str, Option<f64>)]) {
    let lookup = times.iter().find(|row| row.0 == "lookup");
    let lookup = lookup.and_then(|row| row.1);
    let slowest = times.iter().filter_map(|row| row.1).fold(0.0, f64::max);
    let rows = times.iter().map(|&(name, ns)| {
        let bar = ns.map(|ns| "█".repeat((ns / slowest * 30.0).ceil() as usize));
        [
            name.into(),
            figure(ns),
            ratio(ns, lookup),
            bar.unwrap_or_default(),
        ]
    });
    let headings = ["contender", "ns per answer", "times the lookup", ""];
    print!("{}", table(title, headings, rows));
}

/// Prints the simulation's and the closed form's time, by the moves in a game.
pub fn by_moves(title: &str, times: &[(u64, Option<f64>, Option<f64>)]) {
    let rows = times.iter().map(|&(moves, played, solved)| {
        [
            moves.to_string(),
            figure(played),
            figure(solved),
            ratio(played, solved),
        ]
    });
    let headings = [
        "moves",
        "simulation, ns",
        "closed form, ns",
        "simulation / closed form",
    ];
    print!("{}", table(title, headings, rows));
}

fn figure(value: Option<f64>) -> String {
    value.map_or_else(String::new, |value| format!("{value:.2}"))
}

fn ratio(over: Option<f64>, under: Option<f64>) -> String {
    figure(over.zip(under).map(|(over, under)| over / under))
}

/// Leaves out the rows and columns with no figure, and is empty if that is all of them.
fn table(title: &str, headings: [&str; 4], rows: impl Iterator<Item = [String; 4]>) -> String {
    let rows: Vec<_> = rows.filter(|row| !row[1..].concat().is_empty()).collect();
    if rows.is_empty() {
        return String::new();
    }
    let mut lines = vec![Vec::new(); 2 + rows.len()];
    for (column, heading) in headings.into_iter().enumerate() {
        let cells = rows.iter().map(|row| row[column].as_str());
        let widest = cells.clone().map(|cell| cell.chars().count()).max();
        let Some(width @ 1..) = widest else { continue };
        let width = width.max(heading.len());
        // Names and bars go left, and figures right.
        let left = column == 0 || heading.is_empty();
        let rule = format!("{:->width$}", if left { "" } else { ":" });
        for (line, cell) in lines
            .iter_mut()
            .zip([heading, &rule].into_iter().chain(cells))
        {
            line.push(if left {
                format!("{cell:<width$}")
            } else {
                format!("{cell:>width$}")
            });
        }
    }
    let lines: Vec<_> = lines.iter().map(|cells| cells.join(" | ")).collect();
    format!(
        "{title} (fastest sample):\n\n| {} |\n\n",
        lines.join(" |\n| ")
    )
}

#[cfg(test)]
mod tests {
    use super::{figure, ratio, table};

    fn render(times: [(Option<f64>, Option<f64>); 2]) -> String {
        let rows = times.map(|(a, b)| ["x".into(), figure(a), figure(b), ratio(a, b)]);
        table("Title", ["name", "a", "b", "a over b"], rows.into_iter())
    }

    #[test]
    fn a_table_holds_only_what_was_measured() {
        assert_eq!(
            render([(Some(12.0), Some(8.0)), (None, Some(0.5))]),
            "Title (fastest sample):\n\n\
             | name |     a |    b | a over b |\n\
             | ---- | ----: | ---: | -------: |\n\
             | x    | 12.00 | 8.00 |     1.50 |\n\
             | x    |       | 0.50 |          |\n\n"
        );
        assert_eq!(
            render([(None, None), (Some(1.0), None)]),
            "Title (fastest sample):\n\n| name |    a |\n| ---- | ---: |\n| x    | 1.00 |\n\n"
        );
        assert_eq!(render([(None, None); 2]), "");
    }
}
