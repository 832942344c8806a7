// Walks one decision's tree of options. It knows no rules: the server lists every step.
import { computed, type Signal, signal } from "@preact/signals";
import { call } from "../api/socket";
import type { Action, Decision, Option } from "../api/types";
import type { Session } from "./session";
import { LEADING, LISTS, listed, type Step, stepOf } from "./steps";

const keyOf = (action: Action) => JSON.stringify(Object.entries(action).sort());
const isBare = ({ action, complete }: Option) => !complete && Object.keys(action).length === 1;

export class Chooser {
  /** The drafts chosen so far. */
  private readonly trail = signal<Action[]>([]);
  private readonly asked = new Map<string, { known: Signal<Option[] | undefined>; reply: Promise<Option[]> }>();
  readonly draft = computed(() => this.trail.value.at(-1));

  /** The decision's own steps, with those of its leading verb in that verb's place. */
  readonly firstSteps = computed(() =>
    this.decision.options.flatMap((option) =>
      isBare(option) && LEADING.includes(option.action.type) ? this.stepsFrom(option.action) : [stepOf(option)],
    ),
  );

  /** The steps that can be taken now. */
  readonly steps = computed(() => {
    const draft = this.draft.value;
    return draft ? [...this.stepsFrom(draft), ...this.wholeStacks(draft)] : this.firstSteps.value;
  });

  /** Some of the steps that can be taken now have yet to arrive. */
  readonly loading = computed(() => this.openDrafts().some((draft) => !this.ask(draft).known.value));

  constructor(
    readonly decision: Decision,
    private readonly session: Session,
  ) {}

  /** A draft's steps, or none until they arrive. */
  stepsFrom(draft: Action): Step[] {
    // The server marks its suggestion among the decision's own options only.
    const suggestion = this.decision.options.find((option) => option.suggested);
    const isSuggestion = (option: Option) => suggestion && keyOf(option.action) === keyOf(suggestion.action);
    return (this.ask(draft).known.value ?? []).map((option) =>
      stepOf(isSuggestion(option) ? { ...option, suggested: true } : option, draft),
    );
  }

  /** Asks for a draft's options once. Called on hover, it makes the click instant. */
  ask(draft: Action) {
    const key = keyOf(draft);
    let asked = this.asked.get(key);
    if (!asked) {
      const known = signal<Option[] | undefined>(undefined);
      const reply = call("options", { ...this.session.address, body: { draft } }).then((body) => body.options);
      reply
        .catch(() => [])
        .then((options) => {
          known.value = options;
        });
      asked = { known, reply };
      this.asked.set(key, asked);
    }
    return asked;
  }

  /** Settles once the steps that can be taken now are known. */
  settled() {
    return Promise.allSettled(this.openDrafts().map((draft) => this.ask(draft).reply));
  }

  /** Goes on to a draft at once, and comes back if the server refuses it. */
  async enter(draft: Action, { afresh = false } = {}) {
    const before = this.trail.value;
    this.trail.value = afresh ? [draft] : [...before, draft];
    try {
      await this.ask(draft).reply;
    } catch (error) {
      if (this.draft.value === draft) this.trail.value = before;
      throw error;
    }
  }

  /** Takes a piece out of the draft. */
  async drop(piece: number) {
    const draft = this.draft.value;
    const list = LISTS.find((name) => draft?.[name]?.includes(piece));
    if (!draft || !list) return;
    const rest = listed(draft).toSpliced(listed(draft).lastIndexOf(piece), 1);
    const kept = this.trail.value.filter((earlier) => listed(earlier).length === 0);
    if (rest.length > 0) await this.enter({ ...draft, [list]: rest });
    this.trail.value = rest.length > 0 ? [...kept, ...this.trail.value.slice(-1)] : kept;
  }

  back() {
    this.trail.value = this.trail.value.slice(0, -1);
  }

  /** The server offers a whole stack only as a first pick. It is as handy after one. */
  private wholeStacks({ type, from, units }: Action): Step[] {
    if (!from || !units) return [];
    const holdsAll = ({ pieces }: Step) => pieces.length > units.length && units.every((unit) => pieces.includes(unit));
    return this.stepsFrom({ type, from }).filter(holdsAll);
  }

  private openDrafts(): Action[] {
    if (this.draft.value) return [this.draft.value];
    return this.decision.options
      .filter((option) => isBare(option) && LEADING.includes(option.action.type))
      .map((option) => option.action);
  }
}
