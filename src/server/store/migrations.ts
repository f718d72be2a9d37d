/** The stored format's version is the number of these that have run. Add to the end, and never edit a released one. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

  CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    head INTEGER NOT NULL DEFAULT 0, -- the last step in force; those after it can be redone
    sealed INTEGER NOT NULL DEFAULT 0, -- played with no game master
    origin TEXT, -- the file that was served, and a digest of what it held
    digest TEXT,
    used_at INTEGER NOT NULL,
    deleted_at INTEGER
  ) STRICT;

  -- The game as it was at one step. Patches or their inverses lead from there to the head.
  CREATE TABLE snapshots (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    step INTEGER NOT NULL,
    game TEXT NOT NULL
  ) STRICT;

  CREATE TABLE steps (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    step INTEGER NOT NULL,
    events TEXT NOT NULL,
    patch TEXT NOT NULL,
    inverse TEXT NOT NULL,
    PRIMARY KEY (table_id, step)
  ) STRICT;

  -- The last request of each open page that changed the table, so that it is never applied twice.
  CREATE TABLE receipts (
    holder TEXT NOT NULL,
    sender TEXT NOT NULL,
    request INTEGER NOT NULL,
    PRIMARY KEY (holder, sender)
  ) STRICT;

  CREATE TABLE seats (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    key TEXT NOT NULL UNIQUE,
    plan TEXT NOT NULL
  ) STRICT;

  CREATE TABLE pictures (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    src TEXT NOT NULL,
    type TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (table_id, src)
  ) STRICT;
  `,
  // Nothing changes, but a release that knows only version 1 of a game's state must now keep out.
  "SELECT 1",
];
