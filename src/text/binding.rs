//! What the Python module and the page's engine say of a call that they cannot take.

#![expect(missing_docs, reason = "each sentence says what it is")]

use super::sentences::sentences;
use crate::core::MAX_CARDS;

sentences! {
    a_card(): "a card", "牌";
    the_target(): "the target", "目标数";
    inexact(what, value):
        "{what} must be an exact number, not {value}; give an int, a Fraction or a string",
        "{what}必须是精确的数，而不是{value}；请使用整数、Fraction 或字符串";
    unreadable(what, value, cause): "{what} cannot be read: {value} {cause}", "无法读取{what}：{value}{cause}";
    not_cards(value): "the cards must be a list or a string, not {value}", "牌应为列表或字符串，而不是{value}";
    endless_hand(): "the hand is over the limit of {MAX_CARDS} cards", "牌数超过了{MAX_CARDS}张的上限";
    not_an_answer(kind):
        "an answer must be a string or chat messages, not this {kind}", "答案应为字符串或对话消息，而不是{kind}";
    unexpected_keyword(name): "unexpected keyword argument '{name}'", "没有名为“{name}”的参数";
    at_item(index, cause): "item {index}: {cause}", "下标为{index}的一项：{cause}";
    too_many_to_deal(count):
        "{count} puzzles would pass the memory limit; raise memory_limit, or stream them with iter_deal or datasets.write_parquet",
        "{count}道题会超过内存上限；请调高 memory_limit，或改用 iter_deal、datasets.write_parquet 逐批处理";
    too_many_to_list(count):
        "{count} puzzles would pass the memory limit; raise memory_limit, or stream them with the command's census --list",
        "{count}道题会超过内存上限；请调高 memory_limit，或改用命令行的 census --list 逐行输出";
    bad_mix(value):
        "mix must give levels their shares, as {{1: 0.2, '2..5': 0.8}} does, not {value}",
        "mix 应给出各等级的比例，如 {{1: 0.2, '2..5': 0.8}}，而不是{value}";
    no_windows(): "a deal with stages or a mix has no windows", "分阶段或按比例混合的出题不能分窗口";
    deal_in_use(): "this deal is in use", "这次出题正被别处使用";
    no_such_call(name): "no call is named {name}", "没有名为 {name} 的调用";
}
