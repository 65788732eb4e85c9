//! Characters that people type in place of ASCII ones.

/// The ASCII character that `typed` stands for, or `typed` itself.
///
/// This maps one by one, since Unicode normalisation would turn `5²` into `52`.
pub(crate) fn plain(typed: char) -> char {
    let from = |first: char, ascii: u8| char::from(ascii + (typed as u32 - first as u32) as u8);
    match typed {
        _ if typed.is_ascii() => typed,
        '！'..='～' => from('！', b'!'),
        '٠'..='٩' => from('٠', b'0'),
        '۰'..='۹' => from('۰', b'0'),
        '𝟎'..='𝟿' => char::from(b'0' + ((typed as u32 - '𝟎' as u32) % 10) as u8),
        '−' | '‐' | '‑' | '‒' | '–' | '—' | '―' | '﹣' | '➖' | 'ー' | 'ｰ' => '-',
        '﹢' | '➕' => '+',
        '×' | '✕' | '✖' | '⨉' | '⨯' | '╳' | '·' | '・' | '⋅' | '∙' | '∗' | '﹡' => '*',
        '÷' | '∕' | '⁄' | '➗' => '/',
        '﹦' => '=',
        '﹙' => '(',
        '﹚' => ')',
        '【' | '〔' | '〖' => '[',
        '】' | '〕' | '〗' => ']',
        '、' | '､' | '﹐' => ',',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}

/// Whether `typed` shows nothing: a byte order mark, a zero-width or direction mark, or a variation selector.
pub(crate) fn is_invisible(typed: char) -> bool {
    matches!(typed, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The length of the terminal's colour code that starts `text`, or 0.
pub(crate) fn colour_code(text: &str) -> usize {
    let Some(rest) = text.strip_prefix("\x1b[") else { return 0 };
    let settings = rest.bytes().take(64).take_while(|byte| matches!(byte, b'0'..=b';')).count();
    if rest[settings..].starts_with(['m', 'K']) { settings + 3 } else { 0 }
}

/// The rank of the playing card with this letter, in either case: 1 for A, 10 for T, 13 for K.
pub(crate) fn rank_of_letter(letter: char) -> Option<i64> {
    match letter.to_ascii_uppercase() {
        'A' => Some(1),
        'T' => Some(10),
        'J' => Some(11),
        'Q' => Some(12),
        'K' => Some(13),
        _ => None,
    }
}
