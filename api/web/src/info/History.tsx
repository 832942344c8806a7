// Stepping through the game's past as this seat saw it.
import type { Sample } from "../game/session";
import { type Table, useTable } from "../game/table";
import { LOYALTIES } from "../rules/ruleset";
import { Button } from "../ui/parts";
import { wide } from "../ui/screen";
import { words } from "../ui/util";
import { Log } from "./Log";

const [WIDTH, HEIGHT, LEFT] = [340, 62, 50];

/** Shows the game as of an update. The latest is the present. */
export function showUpdate(table: Table, seq: number) {
  table.past.value = seq >= table.session.seq.value ? null : Math.max(seq, 1);
  if (table.past.value && wide.value) table.tab.value = "history";
}

export const stepHistory = (table: Table, by: number) => showUpdate(table, table.seq.value + by);

function Plot(props: {
  title: string;
  samples: Sample[];
  of(sample: Sample): number;
  ticks: [value: number, label: string][];
  at: number;
}) {
  const { samples, ticks } = props;
  const values = samples.map(props.of);
  const bounds = [...new Set(values), ...ticks.map(([value]) => value)];
  const [low, high] = [Math.min(...bounds), Math.max(...bounds)];
  const x = (index: number) => (LEFT + (index / Math.max(samples.length - 1, 1)) * (WIDTH - LEFT - 4)).toFixed(1);
  const y = (value: number) => (6 + ((high - value) / (high - low || 1)) * (HEIGHT - 12)).toFixed(1);
  const line = values.map((value, index) =>
    index === 0 ? `M${x(0)} ${y(value)}` : value !== values[index - 1] ? `H${x(index)}V${y(value)}` : "",
  );
  const turns = samples.map(({ turn }, index) =>
    index > 0 && turn !== samples[index - 1]?.turn ? `M${x(index)} 0V${HEIGHT}` : "",
  );
  const now = values[props.at] ?? 0;
  return (
    <figure class="plot">
      <figcaption class="eyebrow">{props.title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${props.title}, over the whole game`}>
        <path class="grid" d={turns.join("") + ticks.map(([value]) => `M${LEFT} ${y(value)}H${WIDTH}`).join("")} />
        {ticks.map(([value, label]) => (
          <text key={label} x={LEFT - 5} y={y(value)}>
            {label}
          </text>
        ))}
        <path class="line" d={`${line.join("")}H${x(samples.length - 1)}`} />
        <circle cx={x(props.at)} cy={y(now)} r="3.5" />
      </svg>
    </figure>
  );
}

export function History() {
  const table = useTable();
  const { samples } = table.session;
  const [seq, latest] = [table.seq.value, table.session.seq.value];
  const goal = table.scenario.victory_points;
  const plotted = { samples, at: seq - 1 };
  const loyalty = LOYALTIES[Math.round(samples[seq - 1]?.loyalty ?? 0)];
  return (
    <div class="history">
      <div class="history-controls">
        <Button icon="first" label="First step" disabled={seq === 1} onClick={() => showUpdate(table, 1)} />
        <Button icon="back" label="Previous step" disabled={seq === 1} onClick={() => stepHistory(table, -1)} />
        <input
          type="range"
          aria-label="Step of the game"
          min="1"
          max={latest}
          value={seq}
          onInput={(event) => showUpdate(table, event.currentTarget.valueAsNumber)}
        />
        <Button icon="next" label="Next step" disabled={seq === latest} onClick={() => stepHistory(table, 1)} />
        <Button icon="last" label="The present" disabled={seq === latest} onClick={() => showUpdate(table, latest)} />
      </div>
      <Plot
        {...plotted}
        title={`Rebel score: ${table.view.value.score}`}
        of={({ score }) => score}
        ticks={[
          [0, "0"],
          [goal, `Goal ${goal}`],
        ]}
      />
      <Plot
        {...plotted}
        title={`Mean loyalty: ${loyalty}`}
        of={(sample) => sample.loyalty}
        ticks={LOYALTIES.flatMap((step, at) => (at % 2 === 0 ? [[at, words(step)]] : []))}
      />
      <Log />
    </div>
  );
}
