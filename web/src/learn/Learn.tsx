import type { VNode } from "preact";
import { type Params, flagsOf, go, handParams, link } from "../address";
import { type Flags, type Puzzle, handOf } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { counted, grouped, say } from "../language";
import { HandForm } from "../solve/HandForm";
import { Waiting } from "../ui/controls";
import { Merge } from "./Merge";
import { Subsets } from "./Subsets";
import { Tree } from "./Tree";

const METHODS = ["tree", "merge", "subset"] as const;
type Method = (typeof METHODS)[number];

/** Past this, a whole search is too long to send to the page, and only its top levels are. */
const MOST_CARDS_IN_FULL = 4;
const TOP_LEVELS = 2;
/** The two other methods are only counted for comparison, and are not worth a long wait. */
const SECONDS_FOR_OTHERS = 5;

function words(method: Method): [name: string, explanation: string] {
  return {
    tree: say<[string, string]>(
      [
        "Analysis tree",
        "Take any two numbers, replace them by their sum, difference, product or quotient, and repeat until one number is left. The tree keeps every such choice, so it finds every solution and does the most work. Open a branch to go down a level; a star leads to the target.",
      ],
      [
        "分析树",
        "任选两个数，把它们换成和、差、积或商，如此重复，直到只剩一个数。分析树把每一种选择都记下来，所以能找到全部解法，计算量也最大。点一个分支就能进入下一层，带星号的分支通向答案。",
      ],
    ),
    merge: say<[string, string]>(
      [
        "Merge search",
        "Merge two numbers and go on; at a dead end, undo the last merge and try the next. This walks the same tree depth first, but remembers only the path it is on and stops at the first solution.",
      ],
      [
        "两两合并",
        "先合并两个数，再接着往下算；走不通就撤销上一次合并，换下一种，这叫回溯。它按深度优先走同一棵树，但只记当前这条路，找到第一个解就停下。",
      ],
    ),
    subset: say<[string, string]>(
      [
        "Subset table",
        "For each subset of the cards, from the smallest up, list every value that it can make by combining two smaller subsets. A value is stored once however many ways make it, which saves work. Pick a value to see where it came from.",
      ],
      [
        "子集表",
        "从最小的子集开始，列出每个子集能算出的所有值：把它分成两部分，再把两边的值两两运算。同一个值只记一次，所以省去了重复计算，这就是动态规划。点一个值，可以看到它的来历。",
      ],
    ),
  }[method];
}

function Methods({
  puzzle,
  flags,
  method,
  params,
}: {
  puzzle: Puzzle;
  flags: Flags;
  method: Method;
  params: Params;
}): VNode {
  const hand = handOf(puzzle, flags);
  const depth = puzzle.cards.length > MOST_CARDS_IN_FULL ? TOP_LEVELS : undefined;
  const tree = useCall("tree", method === "tree" ? { ...hand, depth: 1 } : null);
  const merge = useCall("merge", method === "merge" ? { ...hand, depth } : null);
  const subset = useCall("subset", method === "subset" ? { ...hand, depth } : null);
  const shown = { tree, merge, subset }[method];
  const counts = METHODS.map((each) => {
    const other = useCall(
      each,
      each !== method && !shown.busy && !shown.retry
        ? { ...hand, depth: 0, seconds: SECONDS_FOR_OTHERS }
        : null,
    );
    return each === method ? shown : other;
  });
  const most = Math.max(1, ...counts.map(({ value }) => value?.step_count ?? 0));

  return (
    <>
      <nav class="methods" aria-label={say("Methods", "算法")}>
        {METHODS.map((each, place) => {
          const steps = counts[place]?.value?.step_count;
          const unknown = counts[place]?.error ? say("not counted", "未统计") : "…";
          return (
            <a
              key={each}
              href={link("explain", { ...params, method: each })}
              aria-current={each === method ? "true" : undefined}
            >
              <b>{words(each)[0]}</b>
              <span>
                {steps === undefined ? unknown : say(counted(steps, "step"), `${grouped(steps)} 步`)}
              </span>
              <i style={{ width: `${(100 * (steps ?? 0)) / most}%` }} />
            </a>
          );
        })}
      </nav>
      <section class="panel stack">
        <h2 class="unseen">{words(method)[0]}</h2>
        <p class="lesson">{words(method)[1]}</p>
        {depth && method !== "tree" && (
          <p class="muted">
            {method === "merge"
              ? say(
                  "With this many cards, only the first two levels are shown. The count covers them all.",
                  "牌较多时只显示前两层，步数仍按完整的搜索统计。",
                )
              : say(
                  "With this many cards, the larger subsets show only the values that the solution uses.",
                  "牌较多时，较大的子集只列出答案用到的值。",
                )}
          </p>
        )}
        <Waiting on={shown} />
        {shown.error && (
          <p class="muted">
            {say(
              "The tree suits up to five cards, and the other two a few more. Solve takes larger hands.",
              "分析树适合五张以内的牌，另外两种算法能多算几张；更多的牌请用“求解”。",
            )}
          </p>
        )}
        {tree.value && <Tree root={tree.value.root} flags={hand.flags} />}
        {merge.value && (
          <Merge events={merge.value.events} total={merge.value.step_count} target={puzzle.target} />
        )}
        {subset.value && <Subsets subsets={subset.value.subsets} hand={hand} cards={puzzle.cards} />}
      </section>
    </>
  );
}

export function Learn({ params: given }: { params: Params }): VNode {
  const params = { ...handParams(given), cards: given.cards || "3 3 8 8" };
  const method = METHODS.find((each) => each === given.method) ?? "tree";
  const flags = flagsOf(params);
  const reading = useCall("read", { text: params.cards, flags });
  return (
    <div class="stack">
      <h2>{say("Three ways a computer solves a hand", "计算机解题的三种方法")}</h2>
      <HandForm
        compact
        params={params}
        action={say("Show", "演示")}
        onSubmit={(draft) => go("explain", { ...draft, method })}
      />
      <Waiting on={reading} />
      {reading.value && (
        <Methods
          key={link("explain", params)}
          puzzle={reading.value}
          flags={flags}
          method={method}
          params={params}
        />
      )}
    </div>
  );
}
