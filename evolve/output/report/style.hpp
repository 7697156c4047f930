#pragma once

#include <string_view>

namespace brood::report {

inline constexpr std::string_view style_sheet = R"css(
:root {
  color-scheme: light dark;
  --paper: #fbfaf7; --card: #fff; --ink: #22201c; --faint: #66615a; --rule: #dfdbd2;
  --c0: #0b62b8; --c1: #b4500a; --c2: #17784a; --plain: #77726a;
}
@media (prefers-color-scheme: dark) {
  :root {
    --paper: #16171b; --card: #1f2127; --ink: #e9e7e2; --faint: #a8a59e; --rule: #383b44;
    --c0: #6db3ff; --c1: #ffa85c; --c2: #5fd09a; --plain: #9a978f;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0 auto; padding: 1.25rem 1rem 3rem; max-width: 65rem;
  background: var(--paper); color: var(--ink); font: 1rem/1.45 system-ui, sans-serif;
  overflow-wrap: anywhere;
}
h1 { font-size: clamp(1.25rem, 3.4vw, 1.75rem); line-height: 1.25; margin: .25rem 0 .5rem; }
h2 { font-size: 1.25rem; margin: 2.25rem 0 .5rem; padding-top: 1rem; border-top: 1px solid var(--rule); }
h3 { font-size: 1rem; margin: 0 0 .25rem; }
p { margin: .5rem 0; }
summary { cursor: pointer; font-weight: 600; padding: .5rem 0; }
details details summary { font-weight: 400; color: var(--faint); }
figure { margin: 0; }
.card p b { font-size: .875rem; }
.note, footer, small { color: var(--faint); font-size: .875rem; font-weight: 400; }
footer { margin-top: 2.25rem; }
.grid { display: grid; gap: .75rem; margin: .75rem 0; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); }
.grid.wide { grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)); }
.card { background: var(--card); border: 1px solid var(--rule); border-radius: .5rem; padding: .75rem; }
.card p { margin: .25rem 0 0; }
picture { display: block; margin: 0 -.75rem; }
img { display: block; width: 100%; height: auto; aspect-ratio: 4/3; image-rendering: pixelated; }

.scroll { overflow-x: auto; margin: .75rem 0; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; font-size: .9375rem; }
th, td { padding: .3rem .5rem; border-bottom: 1px solid var(--rule); text-align: right; overflow-wrap: normal; }
td, .whole { white-space: nowrap; }
th:first-child { position: sticky; left: 0; padding-left: 0; background: var(--paper); text-align: left; font-weight: 400; }
tr:first-child th { font-weight: 600; }
td .words { display: block; white-space: normal; text-align: left; min-width: 8rem; }
.shaded { display: block; margin: -.3rem -.5rem; padding: .3rem .5rem; background: color-mix(in srgb, var(--hue) var(--shade), transparent); }
.ahead { --hue: var(--c0); } .behind { --hue: var(--c1); }
.same { color: var(--faint); }
.range { display: block; position: relative; width: clamp(3rem, 14vw, 12rem); height: 2px; margin: 0 .375rem; background: var(--rule); }
.range i { position: absolute; top: -4px; width: 10px; height: 10px; margin-left: -5px; border-radius: 50%; background: var(--c0); }
.range i.plain { top: -6px; width: 2px; height: 14px; margin-left: -1px; border-radius: 0; background: var(--plain); }
@media (max-width: 30rem) { table { font-size: .8125rem; } th, td { padding: .3rem; white-space: normal; } td .words { min-width: 4rem; } .range, .roomy { display: none; } }

.bars { display: grid; grid-template-columns: minmax(0, 6rem) 1fr auto; gap: .125rem .5rem; align-items: center; font-size: .8125rem; }
.bars > :nth-child(3n) { text-align: right; min-width: 6.5rem; white-space: nowrap; font-variant-numeric: tabular-nums; }
.bar { position: relative; height: .875rem; background: linear-gradient(var(--plain), var(--plain)) center/1px 100% no-repeat; }
.bar i { position: absolute; top: 15%; height: 70%; background: var(--c0); }
.bar i.interval { top: calc(50% - .5px); height: 1px; background: var(--ink); }

svg { display: block; width: 100%; height: auto; font-size: 11px; }
svg text { fill: var(--faint); }
svg .rule { stroke: var(--rule); }
svg polyline, svg .level { fill: none; stroke: currentColor; stroke-width: 1.75; stroke-linejoin: round; }
svg .level { stroke-width: 1; stroke-dasharray: 4 3; }
svg .interval { stroke: currentColor; }
svg .band { fill: currentColor; opacity: .35; }
svg circle { fill: currentColor; }
svg text.mark { fill: var(--card); font-size: 10px; font-weight: 700; }
.c0 { color: var(--c0); } .c1 { color: var(--c1); } .c2 { color: var(--c2); } .plain { color: var(--plain); }
.legend { display: flex; flex-wrap: wrap; gap: 0 1rem; font-size: .8125rem; }
)css";

}  // namespace brood::report
