// The galaxy: provinces, routes, and a summary of each system in play.
import { useMemo } from "preact/hooks";
import type { Catalog } from "../api/types";
import { dots } from "../art/random";
import { useTable } from "../game/table";
import type { Star } from "../rules/ruleset";
import { cx, pure } from "../ui/util";
import { boxAround, distancesFrom, labelSpot, territory } from "./geometry";
import { MapSystem } from "./MapSystem";
import { PanZoom } from "./PanZoom";

const HUES = [222, 168, 278, 24, 330];

/** What never changes. `marked` lists the provinces of the Strategic Assignment. */
const Chart = pure(({ catalog, marked }: { catalog: Catalog; marked: string }) => {
  const { stars, routes, provinces } = catalog;
  const at = (id: number) => stars.find((star) => star.id === id) as Star;
  return (
    <g>
      {provinces.map(({ id }, index) => {
        const shape = territory(id, stars);
        return (
          <g
            key={id}
            class={cx("province", marked.split(" ").includes(`${id}`) && "marked")}
            style={{ "--hue": HUES[index % HUES.length] }}
          >
            <path class="border" d={shape} />
            <path class="inside" d={shape} />
          </g>
        );
      })}
      <path class="routes" d={routes.map(({ a, b }) => `M${at(a).x} ${at(a).y}L${at(b).x} ${at(b).y}`).join("")} />
      <path class="waypoints" d={dots(stars.filter((star) => !star.province).map(({ x, y }) => [x, y]))} />
      {provinces.map(({ id, name }, index) => {
        const { x, y } = labelSpot(id, stars);
        return (
          <text key={id} class="province-name" x={x} y={y} style={{ "--hue": HUES[index % HUES.length] }}>
            {name}
          </text>
        );
      })}
    </g>
  );
});

export function GalaxyMap() {
  const table = useTable();
  const { rules } = table;
  const { systems } = table.position.value;
  const home = useMemo(() => boxAround(systems, systems.length > 1 ? 72 : 200), []);
  const assignment = table.view.value.galactic?.assignment;
  const orders = assignment ? rules.assignment(assignment) : undefined;
  const from = table.chooser.value?.draft.value?.from;
  const distances = useMemo(() => (from ? distancesFrom(rules.place(from).star.id, rules.catalog.routes) : undefined), [from]);
  return (
    <PanZoom home={home} camera={table.camera} label="Galaxy map">
      <Chart catalog={rules.catalog} marked={orders ? `${orders.province_a} ${orders.province_b}` : ""} />
      {rules.catalog.stars.map((star) =>
        systems.includes(star) ? (
          <MapSystem key={star.id} star={star} distance={distances?.get(star.id)} />
        ) : (
          star.name && (
            <g key={star.id} class="idle-star" transform={`translate(${star.x} ${star.y})`}>
              <circle r="12" fill="url(#sun)" />
              <text y="-11">{star.name}</text>
            </g>
          )
        ),
      )}
    </PanZoom>
  );
}
