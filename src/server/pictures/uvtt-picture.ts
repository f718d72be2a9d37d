import { levelAlone, type UvttPicture, writeUvtt } from "../../formats/index.ts";
import { checkPicture, createScene, type Scene } from "../../index.ts";
import { LONGEST_SIDE } from "./decode.ts";

const USUAL_PIXELS_PER_SQUARE = 100;

/** The picture's pixels to a square, across and down. */
function pixelsPerSquareOf({ data, board }: Scene, bytes: Buffer): number[] {
  const { width, height } = checkPicture(bytes);
  const sides = data.picture?.rect?.slice(2) ?? data.size;
  return [width, height].map((pixels, axis) => pixels / (sides[axis] / board.scale));
}

/**
 * The scene's own picture where that fits the map exactly. Otherwise one is painted, over it if there is one.
 * `file` is the one to blame if the bytes are no picture.
 */
async function uvttPictureOf(scene: Scene, bytes: Buffer | undefined, file: string): Promise<UvttPicture> {
  const { data, board } = scene;
  const [across, down] = bytes ? pixelsPerSquareOf(scene, bytes) : [USUAL_PIXELS_PER_SQUARE];
  const fillsMap = [0, 0, ...data.size].every((length, i) => length === (data.picture?.rect?.[i] ?? length));
  const isReadElsewhere = bytes && checkPicture(bytes).type !== "avif";
  if (isReadElsewhere && fillsMap && across === down && Number.isInteger(across))
    return { base64: bytes.toString("base64"), pixelsPerSquare: across };

  const { decodePicture, renderMapPng } = await import("./png.ts");
  const fitting = Math.min(across, LONGEST_SIDE / Math.max(board.bounds.right, board.bounds.bottom));
  const zoom = fitting >= 1 ? Math.round(fitting) : fitting;
  const picture = bytes && (await decodePicture(file, bytes));
  const png = await renderMapPng(scene, zoom, { picture, grid: false, tracing: false, secrets: false });
  return { base64: png.toString("base64"), pixelsPerSquare: zoom };
}

export interface UvttRequest {
  /** The id of the level to write. By default, the one nearest to elevation 0. */
  readonly level?: string | undefined;
  readonly extension: string;
  /** The file to blame for a picture that cannot be read. */
  readonly file: string;
  readPicture(src: string): Promise<Buffer | undefined> | Buffer | undefined;
}

/** One level of a scene as a Universal VTT file, with its picture. */
export async function exportUvtt(whole: Scene, request: UvttRequest): Promise<{ text: string; notes: string[] }> {
  const { levels } = whole.board;
  const ground = levels.reduce((best, each) => (Math.abs(each.elevation) <= Math.abs(best.elevation) ? each : best));
  const alone = levelAlone(whole, request.level ?? ground.id);
  const scene = whole.data.levels ? createScene(alone.data) : whole;
  const bytes = scene.data.picture && (await request.readPicture(scene.data.picture.src));
  const { text, notes } = writeUvtt(scene, await uvttPictureOf(scene, bytes, request.file), request.extension);
  const isDefault = levels.length > 1 && request.level === undefined;
  const which = isDefault ? [`Universal VTT holds one level: this is ${ground.name}. For another, add --level.`] : [];
  const ending = request.extension === "dd2vtt" ? [] : ["PlanarAlly takes the file only if its name ends in .dd2vtt."];
  return { text, notes: [...which, ...alone.notes, ...notes, ...ending] };
}
