import { createReadStream } from "node:fs";
import { readFile, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { keepFileSmall, refuseFile } from "../formats/index.ts";
import { LIMITS } from "../index.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EISDIR: "this is a folder: name a file",
  EACCES: "you do not have permission to use this file: change its permissions, or its folder's",
  EPERM: "you do not have permission to use this file: change its permissions, or its folder's",
  EROFS: "this folder is read-only",
  ENOSPC: "the disk is full: free some space, or choose another folder",
  EDQUOT: "your share of the disk is full: free some space, or choose another folder",
  EIO: "the disk would not be read or written: check that it is connected and sound",
  ELOOP: "this link leads back to itself: name the file",
};

/** Words a failure of the file system as a fault of the file that the user named. */
function refuseFor(file: string): (error: NodeJS.ErrnoException) => never {
  return (error) => refuseFile(file, CAUSES[error.code ?? ""] ?? error.message);
}

export async function readBytes(file: string): Promise<Buffer> {
  const found = await stat(file).catch(refuseFor(file));
  keepFileSmall(file, found.size);
  // A pipe states no size, and may never end.
  const reading = found.isFile() ? readFile(file) : buffer(createReadStream(file, { end: LIMITS.fileBytes }));
  const bytes = await reading.catch(refuseFor(file));
  keepFileSmall(file, bytes.length);
  return bytes;
}

/** The path of a file that a scene names, or `undefined` if there is none. It must lie within the scene's folder. */
export async function findBeside(sceneFile: string, name: string): Promise<string | undefined> {
  const folder = await realpath(dirname(sceneFile)).catch(refuseFor(sceneFile));
  const keepInside = (path: string): void => {
    const way = relative(folder, path);
    if (way.split(sep)[0] === ".." || isAbsolute(way))
      refuseFile(sceneFile, `\`${name}\` is outside the scene's folder: copy the file into it`);
  };
  // Once as written, so that the message does not tell what exists elsewhere; once with links followed.
  keepInside(resolve(folder, name));
  const real = await realpath(resolve(folder, name)).catch((error: NodeJS.ErrnoException) =>
    error.code === "EACCES" ? refuseFor(join(dirname(sceneFile), name))(error) : undefined,
  );
  if (real === undefined) return undefined;
  keepInside(real);
  return (await stat(real)).isFile() ? join(dirname(sceneFile), relative(folder, real)) : undefined;
}

async function identityOf(file: string): Promise<string | undefined> {
  const found = await stat(file, { bigint: true }).catch(() => undefined);
  return found && `${found.dev}:${found.ino}`;
}

/** Refuses a file that is one of `inputs`, under whatever name. */
export async function keepInputsSafe(file: string, inputs: readonly string[]): Promise<void> {
  const identity = await identityOf(file);
  if (identity !== undefined && (await Promise.all(inputs.map(identityOf))).includes(identity))
    refuseFile(file, "this would replace a file that is being read: choose another name");
}

/** Writes all of a file or none of it, and never over one of `inputs`. */
export async function writeOutput(
  file: string,
  contents: string | Uint8Array,
  inputs: readonly string[],
): Promise<void> {
  await keepInputsSafe(file, inputs);
  const draft = join(dirname(file), `.${basename(file)}.${crypto.randomUUID()}.tmp`);
  try {
    await writeFile(draft, contents, { flag: "wx", flush: true });
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    refuseFor(file)(error as NodeJS.ErrnoException);
  }
}
