// Everything that the parts of the game page share: what is shown, and what can be clicked.
import { computed, effect, signal, untracked } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Schemas, Side } from "../api/types";
import type { Box } from "../board/geometry";
import type { Rules } from "../rules/ruleset";
import { groupBy } from "../ui/util";
import { Chooser } from "./chooser";
import { positionOf } from "./position";
import type { Session } from "./session";
import { listed, onBoard, type Step } from "./steps";

export type Overlay = "forces" | "loyalty" | "control" | "races";

const NOTHING = { pieces: [] as number[], places: [] as number[] };

export class Table {
  /** The update that the history is showing, or null for the present. */
  readonly past = signal<number | null>(null);
  /** The star whose system fills the board, or null for the galaxy. */
  readonly focus = signal<number | null>(null);
  /** The part of the galaxy map on view, or null for all that is in play. */
  readonly camera = signal<Box | null>(null);
  readonly overlay = signal<Overlay>("forces");
  /** The race that the races overlay picks out. */
  readonly race = signal(0);
  /** The open tab. On a wide screen the board is always in view. */
  readonly tab = signal("board");
  /** On a phone, the panel's options are folded away to leave more of the board. */
  readonly folded = signal(false);
  /** The last hint that was asked for. */
  readonly hint = signal<Schemas["Hint"] | undefined>(undefined);

  readonly seq = computed(() => this.past.value ?? this.session.seq.value);
  readonly view = computed(() => this.session.viewAt(this.seq.value));
  readonly position = computed(() => positionOf(this.view.value, this.rules));
  /** The events so far, as of the update that is shown. */
  readonly log = computed(() => {
    const seq = this.seq.value;
    return this.session.log.slice(0, this.session.log.findLastIndex((entry) => entry.seq <= seq) + 1);
  });
  /** Updates after this one are news to the viewer. */
  readonly seen = computed(() => (this.past.value || !this.side ? this.seq.value - 1 : this.session.askedBefore(this.seq.value)));

  private readonly pending = computed(() => {
    const decision = this.session.updates[this.session.seq.value - 1]?.decision;
    return decision && new Chooser(decision, this.session);
  });
  readonly chooser = computed(() => (this.past.value ? undefined : this.pending.value));
  readonly selected = computed(() => listed(this.chooser.value?.draft.value));
  readonly lit = computed(() => this.light(this.chooser.value?.steps.value ?? [], !!this.chooser.value?.draft.value));
  /** The hint, while it answers the decision on view. */
  readonly advice = computed(() => (this.hint.value?.seq === this.seq.value && this.chooser.value ? this.hint.value : undefined));
  /** The pieces and places that the advice names. */
  readonly advised = computed(() => {
    const action = this.advice.value?.action;
    if (!action) return NOTHING;
    const pieces = [...listed(action), action.target].filter((id) => id !== undefined);
    const origins = pieces.map((id) => this.position.value.piece(id)?.at);
    return { pieces, places: [...origins, action.from, action.at, action.to].filter((id) => id !== undefined) };
  });

  constructor(
    readonly session: Session,
    readonly rules: Rules,
  ) {}

  get side(): Side | undefined {
    const seat = this.session.summary.peek()?.seat;
    return seat === "spectator" ? undefined : seat;
  }

  get scenario() {
    return this.rules.scenario(this.session.viewAt(this.session.seq.peek()).scenario);
  }

  /** Sorts steps by the piece, stack, place and star that each lights up. */
  light(steps: Step[], started: boolean) {
    const chooser = this.chooser.value;
    // In the system on view, the pieces of each stack that can move stand in for "from here".
    const open = steps.flatMap((step) => {
      const { from, units } = step.option.action;
      if (!chooser || !from || units) return onBoard(step, started) ? [step] : [];
      return this.rules.place(from).star.id === this.focus.value ? chooser.stepsFrom(step.option.action) : [step];
    });
    return {
      places: groupBy(
        open.filter((step) => step.place),
        (step) => step.place,
      ),
      pieces: groupBy(
        open.filter((step) => !step.place && step.pieces.length === 1),
        (step) => step.pieces[0],
      ),
      stacks: groupBy(
        open.filter((step) => !step.place && step.pieces.length > 1),
        (step) => step.option.action.from,
      ),
      stars: groupBy(
        open.filter((step) => this.placeOf(step)),
        (step) => this.placeOf(step)?.star.id as number,
      ),
    };
  }

  /** Where on the board a step is taken, if anywhere. */
  placeOf(step: Step) {
    const place = step.place ?? this.position.value.piece(step.pieces[0])?.at;
    return place ? this.rules.place(place) : undefined;
  }

  /** Brings a place's system on to the board. */
  show(place: number) {
    const { star } = this.rules.place(place);
    if (this.position.peek().systems.includes(star)) this.focus.value = star.id;
  }

  /** Keeps the board on whatever each new decision is about, until the returned function is called. */
  followDecisions(): () => void {
    const { systems } = this.position.peek();
    if (systems.length === 1) this.focus.value = systems[0]?.id ?? null;
    let topic = "";
    return effect(() => {
      const chooser = this.pending.value;
      if (!chooser) return;
      untracked(async () => {
        const [was, { kind, place }, { turn, stage }] = [topic, chooser.decision, this.view.value];
        topic = [turn, stage, kind].join();
        if (topic !== was) this.folded.value = false;
        if (place) return this.show(place);
        if (topic === was) return;
        await chooser.settled();
        const stars = [...this.lit.value.stars.keys()];
        if (chooser !== this.chooser.value || stars.length === 0 || stars.includes(this.focus.value ?? 0)) return;
        this.focus.value = stars.length === 1 ? (stars[0] ?? null) : null;
      });
    });
  }
}

export const TableContext = createContext<Table | null>(null);

export const useTable = () => useContext(TableContext) as Table;
