// Keeps a page's parts up to date, and sends what is pressed or typed. The server draws and decides all else.
"use strict";

const link = location.pathname;
const byId = (id) => document.getElementById(id);
const MS_BETWEEN_LOOKS = 350;
const MS_OF_PATIENCE = 4000;

const shown = {};
let tag = "";
let looks = 0;
let lastLook = 0;
// The button whose target or space is being picked.
let picking = null;
let isSending = false;
let centred = "";

function sayCutOff(text) {
  byId("cut-off").textContent = text;
  byId("cut-off").hidden = !text;
}

// The keyboard's place, what is unfolded and how far the map is scrolled all outlast a new drawing.
function replacePart(part, html) {
  const focused = part.contains(document.activeElement) ? document.activeElement.textContent : null;
  const wasOpen = part.querySelector("details")?.open;
  const { scrollLeft = 0, scrollTop = 0 } = part.querySelector(".scroll") ?? {};
  part.innerHTML = html;
  part.querySelector("details")?.toggleAttribute("open", Boolean(wasOpen));
  part.querySelector(".scroll")?.scrollTo(scrollLeft, scrollTop);
  [...part.querySelectorAll("button")].find((one) => one.textContent === focused)?.focus({ preventScroll: true });
}

function centreOnMe() {
  const me = document.querySelector(".pane.focus");
  if (!me || me.dataset.space === centred) return;
  centred = me.dataset.space;
  const scroller = me.closest(".scroll");
  const [own, all] = [me.getBoundingClientRect(), scroller.getBoundingClientRect()];
  scroller.scrollBy(own.x - all.x - (all.width - own.width) / 2, own.y - all.y - (all.height - own.height) / 2);
}

function draw(parts) {
  const changed = Object.keys(parts).filter((id) => shown[id] !== parts[id]);
  const fresh = changed.filter((id) => ["reactions", "options"].includes(id) && parts[id] && shown[id] === "");
  for (const id of changed) {
    replacePart(byId(id), (shown[id] = parts[id]));
  }
  if (picking && changed.includes("options")) pick(null);
  if (fresh.length && !isSending) answer([], false);
  if (picking) markSpaces();
  if (fresh.length) byId(fresh[0]).scrollIntoView({ block: "start" });
  centreOnMe();
}

async function look(atOnce) {
  const number = ++looks;
  try {
    const response = await fetch(`${link}/parts${atOnce ? "?now" : ""}`, {
      headers: { "If-None-Match": tag },
      signal: AbortSignal.timeout(MS_OF_PATIENCE),
    });
    if (response.status === 304) return sayCutOff("");
    const body = await response.json();
    if (!response.ok) return sayCutOff(body.error.message);
    sayCutOff("");
    // An earlier look may be answered after a later one.
    if (number < lastLook) return;
    [lastLook, tag] = [number, response.headers.get("ETag")];
    draw(body);
  } catch {
    sayCutOff("Cut off from the table. This may be out of date. Trying again…");
  }
}

async function keepLooking() {
  for (;;) {
    if (!document.hidden) await look(false);
    await new Promise((resolve) => setTimeout(resolve, MS_BETWEEN_LOOKS));
  }
}

function answer(lines, isRefused) {
  const box = byId("answer");
  box.textContent = lines.join("\n");
  box.className = isRefused ? "refused" : "";
  // A table or a map keeps its columns.
  box.classList.toggle("wide", lines.filter((line) => /\S {3}/.test(line)).length > 2);
  box.scrollTop = 0;
}

async function post(line) {
  const response = await fetch(`${link}/do`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ line }),
    signal: AbortSignal.timeout(10 * MS_OF_PATIENCE),
  });
  return response.json();
}

// The real dice that have been entered wait for something that rolls.
async function postWithDice(line) {
  const dice = byId("dice")?.value.match(/\d+/g);
  if (!dice) return post(line);
  const body = await post(`${line} --dice ${dice.join(",")}`);
  if (body.error?.message.startsWith("This takes 0 dice")) return post(line);
  if (!body.error) byId("dice").value = "";
  return body;
}

// A second tap while the first is on its way would be a second act.
async function send(line) {
  if (isSending) return false;
  isSending = true;
  try {
    const body = await postWithDice(line);
    if (!body.error) pick(body.to_cast ? toCast(body) : null);
    if (!body.to_cast) answer(body.error ? [body.error.message] : body.lines, Boolean(body.error));
    await look(true);
    return !body.error;
  } catch {
    answer(["No answer came. Once the page is back, see whether it happened before you try again."], true);
    return false;
  } finally {
    isSending = false;
  }
}

function toCast(preview) {
  const choices = [{ label: `Cast it · ${preview.pool}d`, line: preview.to_cast, spaces: [] }];
  const [label, about] = preview.lines;
  return { label, about, choices, reach: preview.area ?? [], punished: [] };
}

function lineFor(space) {
  const choice = picking.choices.find((one) => one.spaces.includes(space));
  return choice?.line ?? picking.at_a_space?.replace("{}", space);
}

function markSpaces() {
  const offered = new Set(picking ? [...picking.reach, ...picking.choices.flatMap((one) => one.spaces)] : []);
  for (const pane of document.querySelectorAll(".pane")) {
    pane.classList.toggle("offered", offered.has(pane.dataset.space));
    pane.classList.toggle("punished", Boolean(picking?.punished.includes(pane.dataset.space)));
  }
}

function pick(button) {
  if (!byId("picker")) return;
  picking = button;
  byId("picker").hidden = !button;
  markSpaces();
  if (!button) return;
  answer([], false);
  const asked = [`${button.label}.`, button.about, button.at_a_space && "Pick a space."];
  asked.push(button.punished.length && "A dashed one draws a Punish.");
  byId("asked").textContent = asked.filter(Boolean).join(" ");
  byId("space").hidden = byId("pick").hidden = !button.at_a_space;
  byId("space").value = "";
  const choices = button.choices.map((choice) => {
    const one = Object.assign(document.createElement("button"), { type: "button" });
    [one.textContent, one.dataset.line] = [choice.label || "Use it", choice.line];
    return one;
  });
  byId("choices").replaceChildren(...choices);
  if (button.at_a_space || button.choices.some((one) => one.spaces.length)) {
    document.querySelector(".scroll")?.scrollIntoView({ block: "nearest" });
  }
  const [aim] = [...button.choices.flatMap((one) => one.spaces), ...(button.at_a_space ? [] : button.reach)];
  document.querySelector(`[data-space="${aim}"]`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

document.addEventListener("click", (event) => {
  const pressed = event.target.closest("[data-line], [data-picks], [data-space], #cancel");
  if (!pressed) return;
  const { line, picks, space } = pressed.dataset;
  if (line) send(line);
  else if (space && picking && lineFor(space)) send(lineFor(space));
  else if (!space) pick(picks ? JSON.parse(picks) : null);
  // A key has no position. A finger would only raise the phone's keyboard over the map.
  if (picks && event.detail === 0) byId("picker").querySelector("button:not([hidden]), input:not([hidden])").focus();
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (event.target.id === "picker") {
    const space = byId("space").value.trim().toLowerCase();
    if (/^[a-z]+\d+$/.test(space)) send(lineFor(space));
  } else if (byId("line").value.trim() && (await send(byId("line").value))) {
    byId("line").value = "";
  }
});

document.addEventListener("keydown", (event) => event.key === "Escape" && pick(null));
document.addEventListener("visibilitychange", () => document.hidden || look(true));
keepLooking();
