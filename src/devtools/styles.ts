/** The colours that the canvases share with the style sheets. */
export const COLORS = {
  page: '#17110e',
  accent: '#ffb454',
  hovered: '#8cc8ff',
  bounds: '#5ef0e0',
  touch: '#ff9ecb',
  frameTime: '#5d493c',
  cpuTime: '#ffb454',
  drawCalls: '#8cc8ff',
  guide: '#ffffff30',
};

/** CSS pixels. */
export const ROW_HEIGHT = 24;

export const COVER_STYLES = `
:host { all: initial; position: absolute; z-index: 2147483646; pointer-events: none; }
:host([hidden]) { display: none; }
.screen, .overlay { position: absolute; inset: 0; width: 100%; height: 100%; }
.screen { container-type: size; background: #000; pointer-events: auto; }
.screen:empty { display: none; }
.screen::after {
  content: "Replay"; position: absolute; right: 0; bottom: 0; padding: 2px 12px 3px 10px;
  border-radius: 6px 0 0; background: ${COLORS.accent}; color: ${COLORS.page};
  font: 600 11px/1.4 system-ui, sans-serif;
}
.replay {
  position: absolute; inset: 0; margin: auto; pointer-events: none;
  width: min(100cqw, 100cqh * var(--shape)); height: min(100cqh, 100cqw / var(--shape));
}
.picking { pointer-events: auto; cursor: crosshair; touch-action: none; }
`;

export const PANEL_STYLES = `
:host { all: initial; display: block; height: 100%; min-height: 240px; }
:host(.floating) {
  position: fixed; inset: 0 0 0 auto; z-index: 2147483647; width: 380px; height: auto; box-shadow: 0 0 24px #0009;
}
@media (max-width: 700px) and (orientation: portrait) {
  :host(.floating) { inset: auto 0 0; width: auto; height: 55%; }
}
* { box-sizing: border-box; scrollbar-width: thin; scrollbar-color: #5d493c transparent; }
[hidden] { display: none !important; }
[inert], :disabled { opacity: 0.45; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }

.panel {
  --page: ${COLORS.page}; --accent: ${COLORS.accent}; --raised: #261c17; --line: #382a22; --text: #f6ebdf;
  --dim: #b5a090; --bad: #ff9c94; --code: 12px/1.5 ui-monospace, Menlo, Consolas, "Liberation Mono", monospace;
  container-type: inline-size; display: flex; flex-direction: column; height: 100%; min-height: inherit;
  overflow: hidden auto; background: var(--page); color: var(--text); color-scheme: dark; accent-color: var(--accent);
  font: 12.5px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; outline: none;
}
.panel > * { flex: none; }
h2, h3, p, ol, ul { margin: 0; padding: 0; list-style: none; font: inherit; }
.dim { color: var(--dim); }
.bar { display: flex; align-items: center; gap: 6px; padding: 6px 10px; white-space: nowrap; }
.frame { flex: 1; text-align: right; }

button {
  min-width: 54px; padding: 4px 10px; border: 1px solid var(--line); border-radius: 6px; background: var(--raised);
  color: inherit; font: inherit; cursor: pointer; touch-action: manipulation;
}
button:enabled:hover { border-color: var(--accent); }
button[aria-pressed=true] { background: var(--accent); color: var(--page); outline-color: var(--text); }
button.close { min-width: 28px; padding: 0; border-color: transparent; background: none; font-size: 18px; }
.links button {
  min-width: 0; padding: 0; border: 0; border-radius: 0; background: none; color: var(--accent); text-align: left;
  text-decoration: underline; overflow-wrap: anywhere;
}
input[type=text], input[type=search], textarea {
  flex: 1; width: 0; min-width: 0; padding: 2px 6px; border: 1px solid var(--line); border-radius: 5px;
  background: var(--raised); color: inherit; font: var(--code); resize: none;
}
input[type=search] { padding: 3px 8px; font: inherit; }
textarea { field-sizing: content; max-height: 80px; }
.property [readonly] { border-color: transparent; background: none; color: var(--dim); }
.property [aria-invalid=true] { border-color: var(--bad); outline-color: var(--bad); }
input[type=checkbox] { margin: 0; }
input[type=color] { flex: none; width: 20px; height: 22px; padding: 0; border: 0; background: none; }

.graph { padding: 0 10px; }
.graph canvas { display: block; width: 100%; height: 44px; border-radius: 5px; background: var(--raised); }
.legend { display: flex; gap: 12px; padding-top: 3px; color: var(--dim); font-size: 11.5px; white-space: nowrap; }
.legend span::before, .recording::before {
  content: ""; display: inline-block; width: 8px; height: 8px; margin-right: 5px; border-radius: 2px;
  background: var(--key);
}
.frame-time { --key: ${COLORS.frameTime}; }
.cpu-time { --key: ${COLORS.cpuTime}; }
.draw-calls { --key: ${COLORS.drawCalls}; }

.tab-bar { gap: 10px; padding: 0 10px 0 2px; border-bottom: 1px solid var(--line); }
.tabs { display: flex; flex: 1; }
.tabs button { padding: 7px 8px; border: 0; border-radius: 0; background: none; color: var(--dim); font-weight: 600; }
.tabs [aria-selected=true] { color: var(--text); box-shadow: inset 0 -2px var(--accent); }
.switch { display: flex; align-items: center; gap: 4px; align-self: stretch; cursor: pointer; }
.panel > .page { display: grid; flex: 1 0 120px; min-height: 0; contain: size; }

.nodes { grid-template: minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr); }
.outline { display: flex; flex-direction: column; min-height: 0; }
.tree { flex: 1; overflow: hidden auto; overflow-anchor: none; overscroll-behavior: contain; user-select: none; }
.rows { position: relative; }
.row {
  position: absolute; display: flex; align-items: center; gap: 6px; width: 100%; height: ${ROW_HEIGHT}px;
  padding: 0 10px 0 min(2px + var(--depth) * 12px, 50%); white-space: nowrap; cursor: default;
}
.row:hover { background: var(--raised); }
.row[aria-selected=true] { background: #ffb45433; box-shadow: inset 2px 0 var(--accent); }
.twist { display: grid; flex: none; place-items: center; width: 22px; height: 100%; margin-right: -6px; }
[aria-expanded] > .twist::before {
  content: ""; width: 6px; height: 8px; background: var(--dim); clip-path: polygon(0 0, 100% 50%, 0 100%);
}
[aria-expanded=true] > .twist::before { rotate: 90deg; }
.name, .detail, .status, .property span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.detail { flex: 1; color: var(--dim); }
.count { color: var(--dim); font-size: 11px; }
.unseen .name { color: var(--dim); text-decoration: line-through; }
.part .name { font-style: italic; }

.properties {
  overflow: hidden auto; padding: 8px 10px; border-top: 1px solid var(--line); overscroll-behavior: contain;
}
h2 { font-weight: 600; overflow-wrap: anywhere; }
h3 { margin: 10px 0 4px; color: var(--accent); font-size: 11.5px; font-weight: 600; }
.grid { display: grid; grid-template-columns: minmax(0, 1fr); gap: 3px 10px; }
.grid:first-of-type { --label: 56px; grid-template-columns: repeat(auto-fill, minmax(max(135px, 34%), 1fr)); }
.property label { display: flex; align-items: center; gap: 2px; min-height: 24px; }
.property span { flex: none; width: var(--label, min(110px, 45%)); color: var(--dim); }
.grid:first-of-type .property:has([type=checkbox]) span { flex: 1; }
.wide { grid-column: 1 / -1; }
.refusal { padding: 2px 0 4px; color: var(--bad); overflow-wrap: anywhere; }

.input { grid-template: minmax(0, 1fr) / auto minmax(0, 1fr); }
.devices {
  display: grid; grid-template-columns: 1fr 1fr; align-content: start; gap: 6px; overflow: hidden auto; padding: 14px;
}
.tilt { display: grid; grid-column: 1 / -1; justify-items: stretch; gap: 6px; text-align: center; white-space: pre; }
.pad {
  position: relative; width: 120px; height: 120px; border: 1px solid var(--line); border-radius: 50%;
  background: linear-gradient(var(--line) 0 0) center / 1px 100% no-repeat,
    linear-gradient(var(--line) 0 0) center / 100% 1px no-repeat var(--raised);
  cursor: grab; touch-action: none;
}
.knob { position: absolute; width: 20px; height: 20px; margin: -10px; border-radius: 50%; background: var(--accent); }
.touches { overflow: hidden auto; border-left: 1px solid var(--line); }
.touches li { padding: 6px 10px; border-bottom: 1px solid var(--line); }

.notice { display: flex; align-items: start; padding: 6px 6px 6px 10px; background: #4a3410; }
.notice[role=alert] { background: #5c1a1a; }
.notice span { flex: 1; align-self: center; max-height: 72px; overflow-y: auto; overflow-wrap: anywhere; }
.recordings { border-top: 1px solid var(--line); }
.status { flex: 1; }
.recording::before { border-radius: 50%; background: #ff5f56; }
.scrubber { display: flex; align-items: center; gap: 10px; padding: 0 10px; white-space: nowrap; }
.track { position: relative; display: flex; flex: 1; }
.track input { flex: 1; min-width: 0; height: 22px; margin: 0; }
.track.diverged::after {
  content: ""; position: absolute; left: calc(7px + var(--share) * (100% - 16px)); width: 2px; height: 100%;
  background: #ff5f56; pointer-events: none;
}
.verdict { max-height: 96px; overflow-y: auto; padding: 2px 10px 8px; color: #b8dd8c; }
.verdict.diverged { color: var(--bad); }

@container (min-width: 520px) {
  .nodes { grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5.5fr); }
  .properties { border-top: 0; border-left: 1px solid var(--line); }
}
@media (max-height: 950px) and (max-width: 700px), (max-height: 500px) {
  .graph canvas { height: 24px; }
  .nodes { grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr); }
  .properties { border-top: 0; border-left: 1px solid var(--line); }
  .outline .bar { flex-wrap: wrap; gap: 2px; padding-bottom: 2px; }
  .outline input { flex-basis: 100%; }
  .pad { width: 100px; height: 100px; justify-self: center; }
}
@media (pointer: coarse) {
  .bar > button, .devices button { min-height: 34px; }
}
`;
