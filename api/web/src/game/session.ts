// One viewer's stream of a game. Every update is kept, so any past view is a fold over them.
import { computed, signal } from "@preact/signals";
import { call, type Message, onPush, onReconnect, Refusal } from "../api/socket";
import type { Action, GameEvent, Schemas, Summary, Update, View } from "../api/types";
import { LOYALTIES } from "../rules/ruleset";

/** An event, with the update that brought it. */
export interface Entry {
  index: number;
  seq: number;
  event: GameEvent;
}

/** What the history's plot needs of one view. */
export interface Sample {
  turn: number;
  score: number;
  /** The mean place of the planets on the loyalty track, from 0. */
  loyalty: number;
}

const CHECKPOINT_EVERY = 64;

/** Applies a JSON Merge Patch (RFC 7386), sharing what it does not change. */
function merge(target: unknown, patch: unknown): unknown {
  if (typeof patch !== "object" || Array.isArray(patch)) return patch;
  const result: Record<string, unknown> = { ...(target as object) };
  for (const [key, value] of Object.entries(patch as object)) {
    if (value === null) delete result[key];
    else result[key] = merge(result[key], value);
  }
  return result;
}

function sampleOf({ turn, score, planets }: View): Sample {
  const steps = Object.values(planets).map((planet) => LOYALTIES.indexOf(planet.loyalty));
  return { turn, score, loyalty: steps.reduce((sum, step) => sum + step, 0) / steps.length };
}

export class Session {
  readonly updates: Update[] = [];
  readonly log: Entry[] = [];
  readonly samples: Sample[] = [];
  readonly seq = signal(0);
  readonly summary = signal<Summary | null>(null);
  /** The clock as it was when it was last heard of. */
  readonly clock = signal<(Schemas["Clock"] & { heardAt: number }) | undefined>(undefined);
  readonly failure = signal<Error | null>(null);
  /** It has caught up with the game once. */
  readonly ready = signal(false);
  private readonly answered = signal(0);
  /** An action has been sent, and its update has not come. */
  readonly busy = computed(() => this.answered.value === this.seq.value);
  private readonly checkpoints: unknown[] = [{}];
  private latest = {} as View;

  /** With no token it is a spectator's. */
  constructor(
    readonly game: string,
    readonly token?: string,
  ) {}

  /** Follows the game until the returned function is called. */
  follow(): () => void {
    const stops = [onPush((message) => this.pushed(message)), onReconnect(() => this.subscribe())];
    this.subscribe();
    return () => {
      for (const stop of stops) stop();
      call("unsubscribe", this.address).catch(console.warn);
    };
  }

  get address() {
    return { game: this.game, token: this.token };
  }

  viewAt(seq: number): View {
    if (seq === this.updates.length) return this.latest;
    const nearest = Math.floor(seq / CHECKPOINT_EVERY);
    const steps = this.updates.slice(nearest * CHECKPOINT_EVERY, seq);
    return steps.reduce((view, update) => merge(view, update.patch), this.checkpoints[nearest]) as View;
  }

  /** The last update before `seq` that asked this seat something, or 0. */
  askedBefore(seq: number): number {
    return this.updates.findLastIndex((update) => update.seq < seq && update.decision) + 1;
  }

  /** Sends an action. It names the update that it answers, so however often it is sent it takes effect once. */
  async act(action: Action, careful: boolean) {
    const seq = this.seq.value;
    this.answered.value = seq;
    try {
      await call("act", { ...this.address, body: { seq, action, careful, brief: true } });
    } catch (error) {
      if (this.answered.value === seq) this.answered.value = 0;
      throw error;
    }
  }

  private async subscribe() {
    try {
      this.summary.value = await call("subscribe", { ...this.address, body: { since: this.updates.length } });
      this.noteClock(this.summary.value.clock);
      this.noteReady();
    } catch (error) {
      this.failure.value = error as Error;
    }
  }

  private noteClock(clock?: Schemas["Clock"]) {
    this.clock.value = clock && { ...clock, heardAt: Date.now() };
  }

  private noteReady() {
    if (this.updates.length >= (this.summary.value?.seq ?? Infinity)) this.ready.value = true;
  }

  private pushed({ op, game, seat, body }: Message) {
    const summary = this.summary.value;
    if (game !== this.game) return;
    // The reply to a subscription is sent before its pushes, but its promise settles after this frame.
    if (!summary) return queueMicrotask(() => this.summary.value && this.pushed({ op, game, seat, body }));
    if (seat !== summary.seat) return;
    if (op === "joined") {
      this.summary.value = { ...summary, joined: true };
      this.noteClock((body as Summary).clock);
    }
    if (op === "clock") this.noteClock(body as Schemas["Clock"]);
    if (op === "dropped") this.subscribe();
    if (op === "update") this.add(body as Update);
  }

  private add(update: Update) {
    const { seq } = update;
    if (seq !== this.updates.length + 1) return;
    this.updates.push(update);
    this.latest = merge(this.latest, update.patch) as View;
    if (seq % CHECKPOINT_EVERY === 0) this.checkpoints.push(this.latest);
    this.samples.push(sampleOf(this.latest));
    for (const event of update.events) this.log.push({ index: this.log.length, seq, event });
    this.seq.value = seq;
    this.noteReady();
  }
}

export const refusedAs = (error: unknown, code: string) => error instanceof Refusal && error.code === code;
