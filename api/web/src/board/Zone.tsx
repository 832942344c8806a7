import type { ComponentChildren } from "preact";
import { clickPlace, prefetch } from "../game/acting";
import { useTable } from "../game/table";
import { OddsList } from "../panel/OptionRow";
import { details, showDetails } from "../ui/details";
import { cx } from "../ui/util";
import { PlaceCard } from "./placeCards";
import { Stacks } from "./Stacks";

/** A place on the system view. Its heading is its button, and CSS stretches that over all but the pieces. */
export function Zone(props: { id: number; class: string; art?: ComponentChildren; children: ComponentChildren }) {
  const table = useTable();
  const place = table.rules.place(props.id);
  const steps = table.lit.value.places.get(place.id);
  const { fight, missions, result } = table.view.value;
  const chooser = table.chooser.value;
  const scene = !result && place.id === (chooser?.draft.value?.at ?? fight?.place ?? missions?.place ?? chooser?.decision.place);
  const advised = table.advised.value.places.includes(place.id);
  const draw = () => <PlaceCard table={table} place={place} />;
  const { onPointerEnter, onPointerLeave, ...onButton } = details(draw);
  return (
    <div class={cx("zone", props.class, steps && "lit", scene && "scene", advised && "advised")} data-place={place.id}>
      {props.art}
      <button
        type="button"
        class="zone-head"
        data-choice={steps && "place"}
        {...onButton}
        onMouseEnter={() => prefetch(table, steps)}
        onClick={(event) => clickPlace(table, place.id) || showDetails(event, draw)}
      >
        <span class="unseen">{steps?.length === 1 ? steps[0]?.option.label : place.name}: </span>
        <span class="zone-title" onPointerEnter={onPointerEnter} onPointerLeave={onPointerLeave}>
          {props.children}
        </span>
      </button>
      {place.kind !== "planet" && <Stacks place={place.id} />}
      {steps && (
        <div class="zone-call" aria-hidden="true">
          {steps[0]?.option.odds ? (
            <OddsList odds={steps[0].option.odds} />
          ) : (
            <span class="odds">{steps.some((step) => step.option.suggested) ? "Suggested" : "Choose"}</span>
          )}
        </div>
      )}
    </div>
  );
}
