import { createCanvas } from "@napi-rs/canvas";

/** A PNG of one colour, as a file to drop or to choose. */
export function plainPicture(name, width, height, colour) {
  const canvas = createCanvas(width, height);
  Object.assign(canvas.getContext("2d"), { fillStyle: colour }).fillRect(0, 0, width, height);
  return { name, contents: canvas.toBuffer("image/png") };
}

/** Answers the file dialog that `press` opens. */
export async function chooseFile(page, press, { name, contents }) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
}
