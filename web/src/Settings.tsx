import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted, language, say } from "./language";
import { damagedCopy, isSaving, save, saved } from "./store";
import { Choices, Dialog } from "./ui/controls";
import { Icon } from "./ui/Icon";

export function Settings(): VNode {
  const [open, setOpen] = useState(false);
  const { theme, solved } = saved();
  const title = say("Settings and help", "设置与帮助");
  const keys = [
    ["A B C D …", say("A card, by its place", "按位置选牌")],
    ["1–9 0 J Q K", say("A card, by its value (0 is 10)", "按点数选牌（0 代表 10）")],
    ["+ - * /", say("An operator", "选运算符号")],
    ["U H N", say("Undo, hint, next hand", "撤销、提示、下一题")],
  ];
  return (
    <div class="tools">
      <button
        class="quiet"
        lang={say("zh-Hans", "en")}
        onClick={() => save(() => ({ lang: language() === "zh" ? "en" : "zh" }))}
      >
        {say("中文", "EN")}
      </button>
      <button class="quiet" aria-label={title} onClick={() => setOpen(true)}>
        <Icon name="settings" />
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p>
            {say(
              "Make the target from the cards with + − × ÷. Tap a card, an operator and another card, and the two become one. A is 1, J is 11, Q is 12 and K is 13.",
              "用加、减、乘、除把牌上的数算成目标数。先点一张牌，再点运算符号，最后点另一张牌，两张牌就合成一张。A 是 1，J 是 11，Q 是 12，K 是 13。",
            )}
          </p>
          <Choices
            label={say("Appearance", "外观")}
            value={theme}
            onChange={(next) => save(() => ({ theme: next }))}
            options={[
              ["auto", say("Automatic", "跟随系统")],
              ["light", say("Light", "浅色")],
              ["dark", say("Dark", "深色")],
            ]}
          />
          <dl class="keys">
            {keys.map(([pressed = "", meaning]) => (
              <div key={pressed}>
                <dt>{pressed.split(" ").map((key) => (key === "…" ? key : <kbd key={key}>{key}</kbd>))}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
          <p class="muted">
            {say(`You have solved ${counted(solved, "hand")}. `, `你已经解出 ${solved} 道题。`)}
            {isSaving()
              ? say("Progress stays on this device.", "进度只保存在这台设备上。")
              : say(
                  "Progress is not being saved: storage is off or full, or a newer version of this page uses it.",
                  "进度暂时无法保存：浏览器存储不可用，或其中已有新版页面的数据。",
                )}
          </p>
          {damagedCopy() && (
            <p class="notice">
              {say(
                `Some saved progress could not be read. This browser's storage keeps a copy as ${damagedCopy()}.`,
                `有些保存的进度无法读取，原数据已备份在浏览器存储的 ${damagedCopy()} 中。`,
              )}
            </p>
          )}
        </Dialog>
      )}
    </div>
  );
}
