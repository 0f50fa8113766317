//! The words that mean something in a table. The lists hold folded words, split by `|`.

const MISSING: &str = "|na|n/a|n.a|nan|<na>|null|?|\\n|缺失";
/// Missing among numbers, but a value like any other among words, as in the classes + and -.
const PLACEHOLDERS: &str = "-|--|---|.|/|none|nil|missing|unknown|无|無";
const SPREADSHEET_ERRORS: &str = "#n/a|#div/0!|#value!|#ref!|#name?|#num!|#null!|#spill!|#calc!|#field!|\
    #blocked!|#connect!|#busy!|#unknown!|#getting_data|#error!|#unsaved!";
/// What a workbook's text has in place of a formula that was saved without its value.
pub const UNSAVED_FORMULA: &str = "#unsaved!";
const YES: &str = "yes|y|true|t|+|positive|pos|approved|approve|accepted|accept|admitted|pass|passed|good|\
    ja|oui|sí|si|sim|да|はい|예|是|正|真|有|好|对|對|正例|正类|正類|阳性|陽性|通过|通過|批准|核准|同意|合格|及格|录取|錄取";
const NO: &str = "no|false|-|negative|neg|rejected|reject|denied|declined|fail|failed|\
    nein|non|нет|否|负|負|假|无|無|反|反例|负例|負例|负类|負類|阴性|陰性|拒绝|拒絕";
const NEGATIONS: &str = "not |not_|non-|non_|no |no-|不|未|非";
const LABELS: &str = "y|label|labels|class|target|标签|类别|標籤|類別";
const OUTCOMES: &str = "t|out|output|outcome|result|decision|response|answer|category|species|diagnosis|\
    survived|purchased|bought|buy|buys|play|churn|default|spam|disease|输出|輸出|结果|結果|分类|分類";
const INPUTS: &str = "x|f|in|input|feat|feature|attr|attribute|sex|gender|特征|特徵|输入|輸入|性别|性別";
/// These may be a part of a name.
const AMOUNTS: &str = "salary|income|pay|wage|price|cost|amount|balance|revenue|sales|loan|debt|value|population|\
    area|mile|distance|count|收入|薪|工资|工資|价|價|额|額|人口|面积|面積";
const ROW_NUMBERS: &str = "id|no|nr|#|№|index|idx|row|rowid|rownames|unnamed0|序号|编号|学号|序號|編號|學號";
const DATES: &str = "date|datetime|timestamp";
const TOTALS: &str = "total|totals|grand total|subtotal|sum|mean|average|avg|count|summe|gesamt|\
    合计|总计|总和|小计|平均|平均值|合計|總計|總和|小計";

fn has(list: &str, word: &str) -> bool {
    list.split('|').any(|item| item == word)
}

/// The ASCII form of a full-width character or a typographic minus.
pub fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        '−' | '‐'..='—' | '﹣' => '-',
        _ => letter,
    }
}

/// What two spellings of a value share, whatever their case, width, spacing or final full stop.
pub fn fold(text: &str) -> String {
    let mut key = String::new();
    for part in text.split(|letter: char| letter.is_whitespace() || is_invisible(letter)) {
        if !part.is_empty() {
            key.extend((!key.is_empty()).then_some(' '));
            key.extend(part.chars().map(narrow).flat_map(char::to_lowercase));
        }
    }
    if key.len() > 1 && key.ends_with(['.', '。']) {
        key.pop();
    }
    key
}

pub fn is_invisible(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
}

/// What two spellings of a column's name share: `Body Mass (g)` is `body_mass_g`.
pub fn fold_name(name: &str) -> String {
    fold(name).chars().filter(|&letter| !" _-.:()[]".contains(letter)).collect()
}

/// Whether `text` starts with `prefix`, in any ASCII letter case.
pub fn starts_with(text: &str, prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

/// A user's text, cut to a length that a message can hold.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.into(),
    }
}

pub fn is_missing(key: &str) -> bool {
    has(MISSING, key) || is_spreadsheet_error(key)
}

pub fn is_spreadsheet_error(key: &str) -> bool {
    key.starts_with('#') && has(SPREADSHEET_ERRORS, key)
}

pub fn is_placeholder(key: &str) -> bool {
    has(PLACEHOLDERS, key)
}

pub fn starts_with_spreadsheet_error(line: &str) -> bool {
    SPREADSHEET_ERRORS.split('|').any(|error| starts_with(line, error))
}

/// 1 for a word that means yes, −1 for one that means no, else 0.
pub fn assent(key: &str) -> i8 {
    let denies = has(NO, key) || NEGATIONS.split('|').any(|prefix| key.starts_with(prefix));
    i8::from(has(YES, key)) - i8::from(denies)
}

pub fn names_label(name: &str) -> bool {
    has(LABELS, &fold_name(name))
}

/// Whether a name hints at a label without settling it, as "result" and "approved" do.
pub fn names_outcome(name: &str) -> bool {
    let key = fold_name(name);
    has(OUTCOMES, &key)
        || (key != "y" && has(YES, &key))
        || key.starts_with("是否")
        || key.ends_with("label")
        || key.ends_with("target")
}

/// Whether a name hints at a feature, as "x2" and "sex" do.
pub fn names_input(name: &str) -> bool {
    has(INPUTS, fold_name(name).trim_end_matches(|letter: char| letter.is_ascii_digit()))
}

pub fn names_amount(name: &str) -> bool {
    let key = fold(name).replace("account", "");
    AMOUNTS.split('|').any(|amount| key.contains(amount))
}

pub fn names_row_number(name: &str) -> bool {
    let key = fold(name);
    has(ROW_NUMBERS, &fold_name(name)) || key.ends_with("_id") || key.ends_with(" id") || name.ends_with("Id")
}

pub fn names_date(name: &str) -> bool {
    name.ends_with("Date")
        || name.contains("日期")
        || fold(name).split([' ', '_', '-', '.']).any(|word| has(DATES, word))
}

pub fn names_total(text: &str) -> bool {
    has(TOTALS, fold(text).trim_end_matches(':'))
}

/// Whether the text starts as 2024-05-14, 14.5.24, 9:30 or 2024年5月 do.
pub fn is_date(text: &str) -> bool {
    let starts_with_digit = |part: &str| part.starts_with(|letter: char| letter.is_ascii_digit());
    let parts = text.split(['-', '/', '.', ':', '年']);
    starts_with_digit(text) && parts.skip(1).any(starts_with_digit)
}
