//! Walking through a table's text, past what stands in quotes.

/// Tells `on_row` each row's text with what is quoted left out. Gives the line of a quote that is
/// not closed, if there is one. A quote opens only at the start of a cell.
pub fn scan(text: &str, separators: &[u8], mut on_row: impl FnMut(&str)) -> Option<usize> {
    let is_separator =
        |letter: char| u8::try_from(letter).is_ok_and(|byte| separators.contains(&byte));
    let mut row = String::new();
    let mut letters = text.chars().peekable();
    let mut line = 1_usize;
    let mut is_cell_start = true;
    let mut opened_on: Option<usize> = None;
    while let Some(letter) = letters.next() {
        line += usize::from(letter == '\n');
        if let Some(first_line) = opened_on {
            // A doubled quote stands for itself.
            if letter == '"' && letters.next_if_eq(&'"').is_none() {
                let ends_cell = letters
                    .peek()
                    .is_none_or(|&next| next == '\n' || is_separator(next));
                // Then this quote opens a cell of a later row, and closes nothing.
                if !ends_cell && line > first_line {
                    return opened_on;
                }
                opened_on = None;
            }
            continue;
        }
        if letter == '\n' {
            on_row(&row);
            row.clear();
        } else {
            row.push(letter);
        }
        if letter == '"' && is_cell_start {
            opened_on = Some(line);
        }
        is_cell_start = is_separator(letter) || letter == '\n';
    }
    on_row(&row);
    opened_on
}
