// The referee in a web page. Serve this folder with any bundler, such as `npx vite`.
import { createScene, look, reviseScene, viewFrom } from "defilade";

const PIXELS_PER_FOOT = 10;
const scene = createScene({
  unit: "ft",
  size: [60, 40],
  terrain: [{ type: "boulder", circle: [30, 20, 5] }],
  creatures: [
    { id: "ada", at: [10, 20] },
    { id: "orc", at: [50, 8] },
  ],
});
const [ada, orc] = scene.data.creatures;

const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");
pen.scale(PIXELS_PER_FOOT, PIXELS_PER_FOOT);

function fill(colour, trace) {
  pen.beginPath();
  trace();
  pen.fillStyle = colour;
  pen.fill();
}

function show(at) {
  const moved = reviseScene(scene, { creatures: [ada, { ...orc, at }] });
  const { reasons } = look(moved, { from: "ada", to: "orc" });
  document.querySelector("[role=status]").textContent = reasons.map(({ text }) => text).join(" ");

  fill("dimgrey", () => pen.rect(0, 0, 60, 40));
  fill("wheat", () => {
    for (const [x, y] of viewFrom(scene, ada.at)) pen.lineTo(x, y);
  });
  fill("steelblue", () => pen.arc(...ada.at, 2.5, 0, 2 * Math.PI));
  fill("firebrick", () => pen.arc(...at, 2.5, 0, 2 * Math.PI));
}

canvas.addEventListener("pointermove", (event) =>
  show([event.offsetX / PIXELS_PER_FOOT, event.offsetY / PIXELS_PER_FOOT]),
);
show(orc.at);
