import { FolderOpen, Grid3x3, RectangleHorizontal } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { Button as AriaButton } from "react-aria-components";
import { TABLE_LIMITS } from "../../server/protocol.ts";
import { Button } from "../ui/buttons.tsx";
import { usePending } from "../ui/once.ts";
import { Dialog, Fold } from "../ui/surfaces.tsx";
import { BlankScene } from "./blank-scene.tsx";
import { ExamplePicture } from "./example-picture.tsx";
import { chooseFiles, importFiles } from "./importing.ts";
import { useLibrary } from "./library.ts";
import { DeletedRow, SceneRow } from "./scene-row.tsx";
import "./scenes.css";

interface TileProps {
  picture: ReactElement;
  name: string;
  about: string;
  onPress: () => unknown;
}

function Tile({ picture, name, about, onPress }: TileProps): ReactElement {
  return (
    <AriaButton className="tile" aria-label={name} {...usePending(onPress)}>
      {picture}
      <strong>{name}</strong>
      <span className="hint">{about}</span>
    </AriaButton>
  );
}

export function SceneList(): ReactElement {
  const library = useLibrary();
  const { api, lobby, attempt, open, show, refresh } = library;
  const { tables = [], deleted = [], examples = [] } = lobby ?? {};
  useEffect(() => void refresh(), [refresh]);
  return (
    <div className="scene-list">
      {tables.length + deleted.length > 0 && (
        <section className="stack">
          <h3>Your scenes</h3>
          <ul aria-label="Your scenes">
            {tables.map((table) => (
              <SceneRow key={table.id} table={table} />
            ))}
          </ul>
          {deleted.length > 0 && (
            <Fold title="Deleted" summary={`${deleted.length}, kept for ${TABLE_LIMITS.deletedDays} days`}>
              <ul className="stack" aria-label="Deleted scenes">
                {deleted.map((table) => (
                  <DeletedRow key={table.id} table={table} />
                ))}
              </ul>
            </Fold>
          )}
        </section>
      )}
      <section className="stack">
        <h3>Start a scene</h3>
        <div className="tiles">
          <Tile
            picture={<FolderOpen aria-hidden />}
            name="Open a file"
            about="Universal VTT, Foundry, a scene or any picture"
            onPress={async () => importFiles(library, await chooseFiles({ multiple: true }))}
          />
          <Tile
            picture={<Grid3x3 aria-hidden />}
            name="Blank grid"
            about="Squares or hexes, for a role-playing game"
            onPress={() => show({ dialog: "blank", grid: {} })}
          />
          <Tile
            picture={<RectangleHorizontal aria-hidden />}
            name="Blank table"
            about="No grid, for a wargame"
            onPress={() => show({ dialog: "blank", grid: undefined })}
          />
        </div>
        {examples.length > 0 && <h3>Or start from an example</h3>}
        <div className="tiles examples">
          {examples.map(({ id, name, description }) => (
            <Tile
              key={id}
              picture={<ExamplePicture id={id} />}
              name={name}
              about={description}
              onPress={() => attempt(async () => open((await api.createTable({ example: id })).id))}
            />
          ))}
        </div>
      </section>
    </div>
  );
}

/** Messages quote names and code between backticks. */
function Sentence({ text }: { text: string }): ReactElement {
  const parts = [...text.matchAll(/`([^`]+)`|[^`]+|`/g)];
  return <li>{parts.map((part) => (part[1] ? <code key={part.index}>{part[1]}</code> : part[0]))}</li>;
}

export function SceneDialogs(): ReactElement | undefined {
  const library = useLibrary();
  const { shown, show } = library;
  const close = (): void => show();
  switch (shown?.dialog) {
    case "scenes":
      return (
        <Dialog title="Scenes" className="wide" onClose={close}>
          <SceneList />
        </Dialog>
      );
    case "blank":
      return <BlankScene grid={shown.grid} />;
    case "reading":
      return (
        <Dialog key="reading" title={`Opening ${shown.name}…`} onClose={close}>
          <progress aria-label="Opening" />
        </Dialog>
      );
    case "levels":
      return (
        <Dialog key="levels" title="Which level?" onClose={close}>
          <p className="hint">{shown.about}</p>
          {shown.levels.map(({ id, name }) => (
            <Button key={id} label={name} onPress={() => shown.choose(id)} />
          ))}
        </Dialog>
      );
    case "report":
      return (
        <Dialog
          key="report"
          title={shown.title}
          className="report"
          footer={shown.offer && <Button {...shown.offer} />}
          onClose={close}
          submit={{ label: "OK", autoFocus: true, onPress: close }}
        >
          <ul className="stack">
            {[...new Set(shown.lines)].map((text) => (
              <Sentence key={text} text={text} />
            ))}
          </ul>
        </Dialog>
      );
    default:
      return undefined;
  }
}
