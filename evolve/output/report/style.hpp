#pragma once

#include <string_view>

namespace brood::report {

inline constexpr std::string_view style_sheet = R"css(
:root {
  color-scheme: light dark;
  --paper: #fbfaf7; --card: #fff; --ink: #22201c; --faint: #5c574f; --rule: #dfdbd2; --well: #f1eee7;
  --blue: #0b62b8; --orange: #a84a08; --green: #157044; --grey: #6b665e; --red: #b3261e;
}
@media (prefers-color-scheme: dark) {
  :root {
    --paper: #16171b; --card: #1f2127; --ink: #e9e7e2; --faint: #b3b0a9; --rule: #383b44; --well: #2a2d35;
    --blue: #6db3ff; --orange: #ffa85c; --green: #5fd09a; --grey: #a3a098; --red: #ff8f87;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0 auto; padding: .5rem 1rem 3rem; max-width: 72rem;
  background: var(--paper); color: var(--ink); font: 1rem/1.4 system-ui, sans-serif;
  overflow-wrap: anywhere;
}
h1 { font-size: clamp(1.0625rem, 3vw, 1.625rem); line-height: 1.25; margin: .25rem 0 .5rem; }
h2 { font-size: 1.25rem; margin: 2rem 0 .5rem; padding-top: 1rem; border-top: 1px solid var(--rule); }
header h2 { font-size: 1rem; margin: .5rem 0 0; padding: 0; border: 0; }
h3 { font-size: 1rem; margin: 0 0 .25rem; }
section > h3 { margin-top: 1rem; }
p { margin: .5rem 0; }
summary { cursor: pointer; font-weight: 600; padding: .5rem 0; }
details details summary, .card summary { font-weight: 400; color: var(--faint); }
figure { margin: 0; }
.note, footer, small { color: var(--faint); font-size: .8125rem; font-weight: 400; }
.warning { padding-left: .5rem; border-left: 3px solid var(--orange); }
footer { margin-top: 2.25rem; }
nav { display: flex; flex-wrap: wrap; gap: .5rem 1.25rem; margin-top: 1.25rem; }
a { color: var(--blue); }
.grid, .columns { display: grid; gap: .75rem; margin: .75rem 0; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); }
.columns { gap: .25rem 2rem; margin: 0; align-items: start; grid-template-columns: repeat(auto-fill, minmax(min(28rem, 100%), 1fr)); }
@media (min-width: 62rem) { .opening { grid-template-rows: auto 1fr; } .opening > :nth-child(2) { grid-row: span 2; } }
.card { --paper: var(--card); background: var(--card); border: 1px solid var(--rule); border-radius: .5rem; padding: .5rem .75rem; }
.card p { margin: .25rem 0; }
picture { display: block; margin: 0 -.75rem; }
img { display: block; width: 100%; height: auto; aspect-ratio: 4/3; image-rendering: pixelated; }
.step { margin: .25rem 0 .5rem; }
code { display: block; margin: .125rem 0; padding: .25rem .5rem; border-radius: .25rem; background: var(--well); font-size: .8125rem; white-space: pre-wrap; user-select: all; }
code span { display: inline-block; max-width: 100%; }

/* A scroll timeline runs only where there is something to scroll. Browsers that have none show the shadow. */
.scroll {
  overflow-x: auto; margin: .5rem 0; animation: wide linear; animation-timeline: scroll(self inline);
  background: linear-gradient(var(--paper), var(--paper)) right/1rem 100% no-repeat local,
    linear-gradient(to left, var(--rule), transparent) right/1rem 100% no-repeat scroll;
}
@keyframes wide { from, to { --hint: block; } }
.scroll::before { content: "Scroll sideways for more \2192"; display: var(--hint, none); position: sticky; left: 0; color: var(--faint); font-size: .8125rem; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; font-size: .9375rem; line-height: 1.25; }
header table { width: 100%; }
th, td { padding: .25rem .5rem; border-bottom: 1px solid var(--rule); text-align: right; vertical-align: top; overflow-wrap: normal; }
td small, .explained small, #aims small { display: block; }
th:first-child { position: sticky; left: 0; max-width: 24rem; padding-left: 0; background: var(--paper); text-align: left; font-weight: 400; }
tr:first-child th { font-weight: 600; vertical-align: bottom; }
.status.met { color: var(--green); } .status.unsure { color: var(--orange); } .status.missed { color: var(--red); }
.shaded { display: block; margin: -.25rem -.5rem; padding: .25rem .5rem; background: color-mix(in srgb, var(--hue) var(--shade), var(--paper)); }
.shaded small { color: inherit; }
.ahead { --hue: var(--blue); } .behind { --hue: var(--orange); }
@media (max-width: 30rem) {
  body { padding: .25rem .75rem 2rem; font-size: .875rem; }
  tr:first-child th { font-size: .75rem; }
  table { font-size: .8125rem; } small, .note, code { font-size: .75rem; }
  th, td { padding: .2rem .25rem; }
  .shaded { margin: -.2rem -.25rem; padding: .2rem .25rem; }
  th:first-child { min-width: 5.5rem; max-width: 9.5rem; overflow-wrap: anywhere; }
  .explained th:first-child { min-width: 9rem; }
}

svg { display: block; width: 100%; height: auto; font-size: 11px; }
svg text { fill: var(--faint); }
svg .name { fill: currentColor; font-weight: 600; paint-order: stroke; stroke: var(--card); stroke-width: 2px; }
svg .rule { stroke: var(--rule); }
svg polyline, svg .level { fill: none; stroke: currentColor; stroke-width: 1.75; stroke-linejoin: round; }
svg .level { stroke-width: 1; stroke-dasharray: 4 3; }
svg .interval { stroke: currentColor; }
svg .band { fill: currentColor; opacity: .25; }
svg circle { fill: currentColor; }
.blue { color: var(--blue); } .orange { color: var(--orange); } .green { color: var(--green); } .grey { color: var(--grey); }
.legend { display: flex; flex-wrap: wrap; gap: 0 1rem; font-size: .8125rem; }
)css";

}  // namespace brood::report
