// A table in memory: it takes requests, commits them, and tells each feed.
import {
  type Action,
  type Actor,
  act,
  eventsFor,
  GAME_MASTER,
  type Game,
  type GameEvent,
  sidesOf,
  viewOf,
} from "../play/index.ts";
import { refuse } from "../rules/index.ts";
import { picturesIn } from "../scene/index.ts";
import { fail, reportFault } from "./failure.ts";
import { Feed, type LogUpdate, type Subscriber } from "./feed.ts";
import { newKey } from "./keys.ts";
import { type PicturesOf, picturesAt } from "./pictures/placing.ts";
import {
  type ClientMessage,
  type CloseReason,
  type GameMasterState,
  type Ping,
  type RequestOutcome,
  type SeatChange,
  type SeatInfo,
  type SeatPlan,
  type SeatState,
  TABLE_LIMITS,
  type TableInfo,
  type TableRequest,
} from "./protocol.ts";
import {
  actorOf,
  afterPreparing,
  checkedPlan,
  handedOver,
  isPlay,
  knowsLevelAt,
  pathOf,
  reclaimed,
  unseatedSides,
} from "./seating.ts";
import { markApplied, wasApplied } from "./store/applied-requests.ts";
import type { Database } from "./store/database.ts";
import { History } from "./store/history.ts";
import { findPicture } from "./store/pictures.ts";
import { deleteSeat, newSeat, type StoredSeat, seatsAt, writeSeat } from "./store/seats.ts";
import { markSealed } from "./store/tables.ts";
import type { KeyHolder } from "./table-registry.ts";

export interface Session {
  hear(message: ClientMessage): void;
  leave(): void;
}

/** What came of a request, and what the feeds must be told of it. */
type RequestResult = readonly [RequestOutcome, LogUpdate?];

const DONE: RequestOutcome = { status: "done" };
const refused = (reason: string): RequestResult => [{ status: "refused", reason }];

const SEALED = "The game master has left the table: nobody now sees all of it.";
const UNSEALED = "The host has taken the game master's chair, and sees the whole table.";

export class HostedTable {
  readonly id: string;
  readonly #database: Database;
  readonly #history: History;
  /** A feed lasts while someone reads it. */
  readonly #seatFeeds = new Map<string, Feed<SeatState>>();
  readonly #picturesOf: PicturesOf;
  #masterFeed: Feed<GameMasterState> | undefined;
  #seats: StoredSeat[];
  #sealed: boolean;

  constructor(database: Database, { id, sealed }: TableInfo) {
    this.id = id;
    this.#database = database;
    this.#history = new History(database, id);
    this.#seats = seatsAt(database, id);
    this.#sealed = sealed;
    this.#picturesOf = picturesAt(database, id);
  }

  get game(): Game {
    return this.#history.game;
  }

  get idle(): boolean {
    return !this.#masterFeed && this.#seatFeeds.size === 0;
  }

  get #feeds(): (Feed<SeatState> | Feed<GameMasterState>)[] {
    return [...(this.#masterFeed ? [this.#masterFeed] : []), ...this.#seatFeeds.values()];
  }

  get seats(): SeatInfo[] {
    return this.#seats.map((seat) => this.#describe(seat));
  }

  #describe(seat: StoredSeat): SeatInfo {
    const { id, plan } = seat;
    return { id, name: plan.name ?? "", plan, path: pathOf(seat), connected: this.#seatFeeds.has(id) };
  }

  /** All that a seat may be sent, over its socket or in a picture. */
  stateOf({ id, plan }: StoredSeat): SeatState {
    return this.#seatFeeds.get(id)?.state ?? this.#seatState(plan);
  }

  #seatState(plan: SeatPlan): SeatState {
    const view = viewOf(this.game, actorOf(this.game, plan));
    return {
      view,
      name: plan.name ?? "",
      screen: plan.screen ?? false,
      sealed: this.#sealed,
      pictures: this.#picturesOf(this.game, view),
    };
  }

  #actor(holder: KeyHolder): Actor {
    return holder.role === "seat" ? actorOf(this.game, holder.seat.plan) : GAME_MASTER;
  }

  #feedOf(holder: KeyHolder): Feed<SeatState> | Feed<GameMasterState> {
    const history = this.#history;
    const tell = (events: readonly GameEvent[]) => eventsFor(this.game, events, this.#actor(holder));
    if (holder.role === "game-master") {
      const state = () => ({ game: this.game, canUndo: history.canUndo, canRedo: history.canRedo, seats: this.seats });
      this.#masterFeed ??= new Feed<GameMasterState>(history, { state, tell, audience: () => GAME_MASTER });
      return this.#masterFeed;
    }
    const { id, plan } = holder.seat;
    const audience = ({ view }: SeatState): string => JSON.stringify(view.sides);
    const feed = this.#seatFeeds.get(id) ?? new Feed(history, { state: () => this.#seatState(plan), tell, audience });
    this.#seatFeeds.set(id, feed);
    return feed;
  }

  join(holder: KeyHolder, subscriber: Subscriber, sender: string): Session {
    const feed = this.#feedOf(holder);
    feed.join(subscriber);
    if (holder.role === "seat") {
      if (feed.subscribers.size > TABLE_LIMITS.connectionsPerSeat) [...feed.subscribers][0].end("replaced");
      this.#masterFeed?.publish();
    }
    return {
      hear: (message) => {
        if (message.type === "probe") subscriber.send(JSON.stringify({ type: "alive" }));
        else if (message.type === "ping") this.#ping(holder, message);
        else this.#answer(holder, subscriber, sender, message);
      },
      leave: () => {
        if (!feed.subscribers.delete(subscriber) || feed.subscribers.size > 0) return;
        if (holder.role === "seat") this.#seatFeeds.delete(holder.seat.id);
        else this.#masterFeed = undefined;
        this.#masterFeed?.publish();
      },
    };
  }

  /**
   * A seat's ping reaches the game master and its own sides: it could give a place away to the others. No seat gets
   * one on a level that it does not know of.
   */
  #ping(holder: KeyHolder, { at, elevation }: Ping): void {
    const actor = this.#actor(holder);
    if (actor !== GAME_MASTER && actor.watching) return;
    const from = holder.role === "seat" ? holder.seat : undefined;
    const sides = actor === GAME_MASTER ? undefined : sidesOf(this.game, actor);
    const ping = { type: "ping", at, elevation, from: from?.plan.name } as const;
    this.#masterFeed?.say(ping);
    for (const [id, feed] of this.#seatFeeds) {
      const { view } = feed.state;
      const isFriend = !sides || id === from?.id || view.sides.some((side) => sides.includes(side));
      if (isFriend && knowsLevelAt(view, elevation)) feed.say(ping);
    }
  }

  #answer(holder: KeyHolder, subscriber: Subscriber, sender: string, asked: TableRequest): void {
    const { request } = asked;
    const requestId = { holder: holder.role === "seat" ? holder.seat.id : holder.role, sender, request };
    let [outcome, update]: RequestResult = [DONE];
    try {
      if (!wasApplied(this.#database, requestId))
        [outcome, update] = this.#carryOut(this.#actor(holder), asked, () => markApplied(this.#database, requestId));
    } catch (error) {
      [outcome] = refused(reportFault(error));
    }
    // The asker is answered before the others' views are worked out, so that its wait says nothing of theirs.
    const own = this.#feedOf(holder);
    if (update) own.publish(update);
    subscriber.send(JSON.stringify({ type: "outcome", request, outcome }));
    if (update) for (const feed of this.#feeds) if (feed !== own) feed.publish(update);
  }

  #carryOut(actor: Actor, asked: TableRequest, alongside: () => void): RequestResult {
    if (asked.type === "act") return this.#act(actor, asked.action as Action, alongside);
    if (actor !== GAME_MASTER) return refused(`Only the game master can ${asked.type}.`);
    const undone = asked.type === "undo";
    if (!(undone ? this.#history.canUndo : this.#history.canRedo)) return refused(`There is nothing to ${asked.type}.`);
    return [DONE, { events: this.#history.travel(asked.type, alongside), undone }];
  }

  #act(actor: Actor, action: Action, alongside: () => void = () => undefined): RequestResult {
    const outcome = act(this.game, action, actor);
    if (outcome.status !== "done") return [outcome];
    if (action.do === "edit" && !this.#holdsPicturesOf(outcome.game))
      return refused("That picture is not stored with this scene: add it first.");
    this.#history.add(outcome, alongside);
    return [{ status: "done", decided: outcome.decided }, { events: outcome.events }];
  }

  #holdsPicturesOf({ scene }: Game): boolean {
    const held = picturesIn(this.game.scene);
    return picturesIn(scene).every((src) => held.includes(src) || findPicture(this.#database, this.id, src));
  }

  #publish(update?: LogUpdate): void {
    for (const feed of this.#feeds) feed.publish(update);
  }

  rename(name: string): void {
    const [outcome, update] = this.#act(GAME_MASTER, { do: "edit", set: { name } });
    if (outcome.status === "refused") refuse([], outcome.reason);
    this.#publish(update);
  }

  /** Shuts the game master out, or lets one in again. Every seat is told, so the host cannot peek unnoticed. */
  seal(sealed: boolean): void {
    if (sealed === this.#sealed) return;
    this.#endPreparing();
    const step = sealed ? handedOver(this.game) : reclaimed(this.game);
    if (sealed) for (const side of unseatedSides(step.game, this.#seats)) this.addSeat({ side });
    const entry = { kind: "table", text: sealed ? SEALED : UNSEALED } as const;
    const events = [{ ...entry, told: [{ entry }] }, ...step.events];
    this.#history.add({ game: step.game, events }, () => markSealed(this.#database, this.id, sealed));
    this.#sealed = sealed;
    this.#masterFeed?.end("sealed");
    this.#publish({ events });
  }

  dismiss(why: CloseReason): void {
    for (const feed of this.#feeds) feed.end(why);
  }

  #seat(id: string): StoredSeat {
    return this.#seats.find((seat) => seat.id === id) ?? fail(404, "There is no such seat.");
  }

  #reseat(id: string, why: CloseReason): void {
    this.#seats = seatsAt(this.#database, this.id);
    this.#seatFeeds.get(id)?.end(why);
    this.#masterFeed?.publish();
  }

  #keep(seat: StoredSeat): StoredSeat {
    if (this.#seats.filter(({ id }) => id !== seat.id).length >= TABLE_LIMITS.seatsPerTable)
      refuse([], `A table has at most ${TABLE_LIMITS.seatsPerTable} seats: revoke one first.`);
    writeSeat(this.#database, seat);
    return seat;
  }

  /** Creatures look round wherever they are put, and by whatever light there was then. Players must not get that. */
  #endPreparing(): void {
    const history = this.#history;
    if (this.#seats.length > 0 || !history.canUndo || history.latest(1, (events) => events.filter(isPlay)).length > 0)
      return;
    const step = afterPreparing(this.game);
    if (!step) return;
    history.add(step, () => undefined);
    this.#publish(step);
  }

  addSeat(plan: SeatPlan): SeatInfo {
    const checked = checkedPlan(this.game, plan);
    this.#endPreparing();
    const seat = this.#keep(newSeat(this.id, checked));
    this.#reseat(seat.id, "again");
    return this.#describe(seat);
  }

  /** `to` is the table that the seat is at afterwards. */
  changeSeat(id: string, { plan, newLink }: SeatChange, to: HostedTable): SeatInfo {
    const old = this.#seat(id);
    const checked = plan || to !== this ? checkedPlan(to.game, plan ?? old.plan) : old.plan;
    const seat = to.#keep({ id, table: to.id, key: newLink ? newKey() : old.key, plan: checked });
    for (const table of new Set([this, to])) table.#reseat(id, newLink ? "denied" : "again");
    return to.#describe(seat);
  }

  revokeSeat(id: string): void {
    deleteSeat(this.#database, this.#seat(id).id);
    this.#reseat(id, "denied");
  }
}
