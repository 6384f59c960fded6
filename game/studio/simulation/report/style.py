"""The report's style sheet. `artwork` supplies its colours and fonts from the pack."""

STYLE = """
* { box-sizing: border-box; }
body { margin: 0; padding: 28px 16px; background: var(--grass); color: var(--ink);
  font: 16px/1.4 body, system-ui, sans-serif; print-color-adjust: exact; }
main { max-width: 1160px; margin: auto; display: grid; gap: 20px; grid-template-columns: 1fr 1fr; }
header, section, footer { background: var(--paper); border: 3px solid var(--ink); border-radius: 18px;
  padding: 18px 22px; box-shadow: 0 5px 0 #0003; min-width: 0; break-inside: avoid; }
header, footer, .wide { grid-column: 1 / -1; }
header { display: flex; flex-wrap: wrap; gap: 8px 24px; align-items: center; justify-content: space-between; }
header svg { width: auto; height: 110px; max-width: 100%; }
h1, h2, h3, dd { font-family: title, body, system-ui, sans-serif; font-weight: normal; margin: 0; }
h1 { font-size: 44px; line-height: 1.1; }
h2 { font-size: 24px; }
h3 { font-size: 18px; overflow-wrap: anywhere; }
p { margin: 2px 0 10px; color: var(--soft_ink); font-size: 15px; overflow-wrap: anywhere; }
dl { flex-basis: 100%; display: flex; flex-wrap: wrap; gap: 10px; margin: 6px 0 4px; }
dl div { flex: 1 1 130px; background: var(--sand); border-radius: 12px; padding: 8px 14px; }
dt { font-size: 14px; color: var(--soft_ink); }
dd { font-size: 28px; line-height: 1.2; white-space: nowrap; }
footer p:last-child { margin-bottom: 0; }
code { display: block; color: var(--ink); font-size: 14px; }
.half { display: flex; flex-direction: column; }
.half > svg { margin: auto 0; }
.pair { display: grid; gap: 12px 70px; grid-template-columns: 1fr 1fr; }
.boards { display: grid; gap: 18px; grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr)); }
.board { border: 2px solid var(--sand); border-top: 8px solid; border-radius: 12px; padding: 8px 14px 14px; }
.board p { margin-bottom: 4px; }
.changes { display: flex; flex-wrap: wrap; gap: 10px; margin: 4px 0 12px; overflow-wrap: anywhere; }
.changes div { border: 2px solid var(--sand); border-radius: 12px; padding: 6px 12px; }
.changes small { display: block; color: var(--soft_ink); }
.changes svg { width: 158px; margin: 4px auto; }
.long { overflow-x: auto; }
.long svg { min-width: 860px; }
ul { margin: 6px 0 0; padding-left: 22px; }
svg { display: block; width: 100%; overflow: visible; }
svg.key { max-width: 420px; margin-bottom: 14px; }
text { fill: var(--ink); font-size: 15px; dominant-baseline: central; }
text.small { fill: var(--soft_ink); font-size: 13px; }
text.figure { font-family: title, body, sans-serif; font-size: 17px; }
.grid { stroke: var(--sand); stroke-width: 1.5; }
.outlined { stroke: var(--ink); stroke-width: 1.5; stroke-linejoin: round; }
.whisker, .halo { fill: none; stroke: var(--ink); stroke-width: 2; stroke-linecap: round; }
.halo { stroke: var(--paper); stroke-width: 5; }
.fair { stroke: var(--soft_ink); stroke-width: 1.5; stroke-dasharray: 4 4; }
@media (max-width: 860px) { main, .pair { grid-template-columns: 1fr; } h1 { font-size: 32px; } }
@media print { body { background: none; padding: 0; } header, section, footer { box-shadow: none; } }
"""
