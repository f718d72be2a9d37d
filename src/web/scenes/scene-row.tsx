import { Copy, Download, Ellipsis, Pencil, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button as AriaButton } from "react-aria-components";
import type { ExportFormat, TableInfo } from "../../server/protocol.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { TextField } from "../ui/fields.tsx";
import { Dialog, Menu, MenuItem } from "../ui/surfaces.tsx";
import { saveFile } from "./importing.ts";
import { useLibrary } from "./library.ts";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Rename({ table, onClose }: { table: TableInfo; onClose: () => void }): ReactElement {
  const { api, attempt } = useLibrary();
  const [name, setName] = useState(table.name);
  const rename = (): Promise<void> =>
    attempt(async () => {
      if (name !== table.name) await api.changeTable(table.id, { name });
      onClose();
    });
  return (
    <Dialog
      title="Rename the scene"
      onClose={onClose}
      footer={<Button label="Cancel" onPress={onClose} />}
      submit={{ label: "Rename", onPress: rename }}
    >
      <TextField
        label="Name"
        autoFocus
        value={name}
        fault={(text) => (text ? undefined : "Give it a name.")}
        onChange={setName}
      />
    </Dialog>
  );
}

export function SceneRow({ table }: { table: TableInfo }): ReactElement {
  const { api, attempt, open, show, current, remove } = useLibrary();
  const [renaming, setRenaming] = useState(false);
  const { id, name } = table;
  const save = (format: ExportFormat, level?: string) =>
    attempt(async () => {
      const file = await api.exportTable(id, format, level);
      saveFile(file);
      if (file.notes.length > 0) show({ dialog: "report", title: `Notes on ${file.name}`, lines: file.notes });
    });
  const saveLevel = () =>
    attempt(async () => {
      const levels = await api.levels(id);
      const choose = (level: string) => save("uvtt", level);
      if (levels.length === 1) await save("uvtt");
      else show({ dialog: "levels", about: "A Universal VTT file holds one level.", levels, choose });
    });
  return (
    <li className="scene-row">
      <AriaButton aria-label={`Open ${name}`} aria-current={id === current?.id} onPress={() => attempt(() => open(id))}>
        <strong>{name}</strong>
        <span className="hint">{id === current?.id ? "Open now" : when.format(table.usedAt)}</span>
      </AriaButton>
      <Menu button={<IconButton icon={Ellipsis} label={`More for ${name}`} tip="More" />}>
        <MenuItem icon={Pencil} label="Rename" onAction={() => setRenaming(true)} />
        <MenuItem icon={Copy} label="Make a copy" onAction={() => attempt(() => api.createTable({ copyOf: id }))} />
        <MenuItem icon={Download} label="Export as a scene file" onAction={() => save("scene")} />
        <MenuItem icon={Download} label="Export as Universal VTT" onAction={saveLevel} />
        <MenuItem icon={Trash2} label="Delete" danger onAction={() => remove(table)} />
      </Menu>
      {renaming && <Rename table={table} onClose={() => setRenaming(false)} />}
    </li>
  );
}

export function DeletedRow({ table: { id, name } }: { table: TableInfo }): ReactElement {
  const { restore } = useLibrary();
  return (
    <li className="row" aria-label={name}>
      <span className="grow">{name}</span>
      <Button label="Restore" onPress={() => restore({ id, wasOpen: false })} />
    </li>
  );
}
