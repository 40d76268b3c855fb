// Redraws the flame graph for the window's width, the zoom and the search. svg_writer.cpp supplies the data.
"use strict";

const element = (id) => document.getElementById(id);
const page = document.documentElement;
const { looks, frames: rows, metrics, texts, locale, isIcicle, firstSearch } =
    JSON.parse(element("data").textContent);

// In preorder, the root first. `left` and `width` are shares of the root's width, and `share` is of all the cost.
const frames = rows.map(([parent, look, row, left, width, hidesCallees, costs, share]) => (
    { parent, look: looks[look], row, left, width, hidesCallees, costs, share }));
const root = frames[0];
let zoomed = root;
let matches = null;  // the looks that the search finds

const pen = document.createElementNS("http://www.w3.org/1999/xhtml", "canvas").getContext("2d");
pen.font = `12px ${getComputedStyle(page).fontFamily}`;

function labelFor(names, room) {
    if (room < metrics.narrowestLabel)
        return "";
    const fits = (text) => pen.measureText(text).width <= room;
    const whole = names.find(fits);
    if (whole)
        return whole;
    const letters = [...names.at(-1)].slice(0, room / 3);
    while (letters.length > 0 && !fits(`${letters.join("")}…`))
        letters.pop();
    return `${letters.join("")}…`;
}

function add(parent, tag, attributes, text = "") {
    const child = parent.appendChild(document.createElementNS(page.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes))
        child.setAttribute(name, value);
    child.textContent = text;
    return child;
}

function visibleBoxes() {
    const room = page.clientWidth - 2 * metrics.margin;
    const scale = room / zoomed.width;
    const boxes = [];
    for (let caller = zoomed; caller !== root;) {
        caller = frames[caller.parent];
        boxes.push({ frame: caller, x: 0, width: room });
    }
    const first = frames.indexOf(zoomed);
    for (let index = first; index === first || frames[index]?.row > zoomed.row; ++index) {
        const frame = frames[index];
        if (frame.width * scale >= 1)
            boxes.push({ frame, x: (frame.left - zoomed.left) * scale, width: frame.width * scale });
    }
    return boxes;
}

function draw() {
    const boxes = visibleBoxes();
    const depth = boxes.reduce((deepest, box) => Math.max(deepest, box.frame.row + 1), 0);
    const bottom = metrics.top + depth * metrics.rowHeight;
    page.setAttribute("height", bottom + metrics.margin);
    element("frames").replaceChildren();
    for (const { frame, x, width } of boxes) {
        const isDimmed = frame.row < zoomed.row || (matches && !matches.has(frame.look));
        const [fill, ink] = isDimmed ? frame.look.dimmed : frame.look.plain;
        const left = metrics.margin + x;
        const y = isIcicle ? metrics.top + frame.row * metrics.rowHeight : bottom - (frame.row + 1) * metrics.rowHeight;
        const group = add(element("frames"), "g", {});
        add(group, "title", {}, `${frame.look.about}\n${frame.costs}`);
        add(group, "rect", { x: left, y, width: Math.max(width - 1, 0.75), height: metrics.rowHeight - 1, rx: 2, fill });
        add(group, "text", { x: left + metrics.padding, y: y + metrics.baseline, fill: ink },
            labelFor(frame.look.names, width - 2 * metrics.padding));
        group.addEventListener("click", () => zoomTo(frame));
    }
    element("reset").disabled = zoomed === root;
}

function zoomTo(frame) {
    zoomed = frame;
    draw();
    scrollTo(0, isIcicle ? 0 : page.scrollHeight);
}

// Nested matches count once. Frames too narrow to be in this file may match too, and then it says "at least".
function describeMatches() {
    let share = 0;
    let isExact = true;
    let matchRow = Infinity;
    for (const frame of frames) {
        if (frame.row > matchRow)
            continue;
        matchRow = matches.has(frame.look) ? frame.row : Infinity;
        if (matchRow === frame.row)
            share += frame.share;
        else if (frame.hidesCallees)
            isExact = false;
    }
    const percent = share.toLocaleString(locale, { style: "percent", minimumFractionDigits: 1 });
    return (isExact ? texts.matched : texts.matchedAtLeast).replace("%1", percent);
}

function search() {
    const query = element("search").value;
    matches = null;
    element("matched").textContent = "";
    try {
        if (query) {
            const pattern = new RegExp(query, "i");
            matches = new Set(looks.filter((look) => look !== root.look && pattern.test(look.names[0])));
            element("matched").textContent = describeMatches();
        }
    } catch {
        element("matched").textContent = texts.badPattern;
    }
    draw();
}

function onKey(event) {
    if (event.key === "Escape" && event.target !== element("search")) {
        zoomTo(root);
    } else if (event.key === "f" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        element("search").focus();
    }
}

if (root) {
    page.setAttribute("width", "100%");
    element("controls").removeAttribute("display");
    element("reset").addEventListener("click", () => zoomTo(root));
    element("search").addEventListener("input", search);
    addEventListener("keydown", onKey);
    addEventListener("resize", draw);
    addEventListener("scroll", () => element("header").setAttribute("transform", `translate(0 ${scrollY})`));
    element("search").value = firstSearch;
    search();
    zoomTo(root);
}
