import { type Overlay, useTable } from "../game/table";
import { Latest } from "../info/Log";
import { Guide } from "../panel/Guide";
import { LOYALTIES } from "../rules/ruleset";
import { Button, Choices } from "../ui/parts";
import { wide } from "../ui/screen";
import { words } from "../ui/util";
import { Dock } from "./Dock";
import { GalacticStrip } from "./GalacticStrip";
import { GalaxyMap } from "./GalaxyMap";
import { arrival } from "./MapSystem";
import { SystemView } from "./SystemView";

const OVERLAYS: Overlay[] = ["forces", "loyalty", "control", "races"];

function MapTools() {
  const { overlay, race, rules, view } = useTable();
  const present = new Set(rules.catalog.environs.flatMap((environ) => (view.value.planets[environ.planet] ? environ.races : [])));
  const races = rules.catalog.races
    .filter(({ id }) => present.has(id))
    .sort((a, b) => Number(!!b.star_faring) - Number(!!a.star_faring));
  return (
    <>
      <Choices
        legend="Map overlay"
        choices={OVERLAYS.map((value) => ({ value, label: words(value) }))}
        value={overlay.value}
        onChange={(value) => {
          overlay.value = value;
          race.value ||= races[0]?.id ?? 0;
        }}
      />
      {overlay.value === "races" ? (
        <select
          class="input"
          aria-label="Race"
          value={race.value}
          onChange={(event) => {
            race.value = Number(event.currentTarget.value);
          }}
        >
          {races.map(({ id, name, star_faring }) => (
            <option key={id} value={id}>
              {name}
              {star_faring && " (star-faring)"}
            </option>
          ))}
        </select>
      ) : (
        overlay.value !== "control" && (
          <p class="legend wide-only">
            {LOYALTIES.map((step) => (
              <span key={step} class={step}>
                <b aria-hidden="true">{words(step)[0]}</b> {words(step)}
              </span>
            ))}
          </p>
        )
      )}
    </>
  );
}

function SystemTools({ star }: { star: number }) {
  const table = useTable();
  const { focus, rules } = table;
  const { systems } = table.position.value;
  const { name, province } = rules.place(star).star;
  const turn = (by: number) => () => {
    focus.value = systems.at((systems.findIndex(({ id }) => id === star) + by) % systems.length)?.id ?? null;
  };
  const elsewhere = [...table.lit.value.stars].filter(([id]) => id !== star);
  return (
    <>
      <Button
        icon="galaxy"
        onClick={() => {
          focus.value = null;
        }}
      >
        Galaxy
      </Button>
      {systems.length > 1 && <Button kind="quiet" icon="back" label="Previous system" onClick={turn(-1)} />}
      <h2>
        {name} <small>{province && rules.province(province).name}</small>
      </h2>
      {systems.length > 1 && <Button kind="quiet" icon="next" label="Next system" onClick={turn(1)} />}
      {elsewhere.length > 0 && (
        <nav class="elsewhere" aria-label="Other systems with choices">
          {elsewhere.map(([id, steps]) => (
            <button key={id} type="button" onClick={() => table.show(id)}>
              {rules.place(id).name} <b>{arrival(steps)}</b>
            </button>
          ))}
        </nav>
      )}
    </>
  );
}

export function Board() {
  const { focus, chooser } = useTable();
  const star = focus.value;
  return (
    <section class="board" aria-label="Board">
      <GalacticStrip />
      <div class="board-tools">{star ? <SystemTools star={star} /> : <MapTools />}</div>
      {star ? <SystemView key={star} star={star} /> : <GalaxyMap />}
      {wide.value && chooser.value && <Guide />}
      <Dock />
      {!wide.value && <Latest />}
    </section>
  );
}
