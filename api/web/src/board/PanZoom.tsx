// An SVG that pans by dragging and zooms by wheel, pinch or button. Only its viewBox changes, so nothing is drawn again.
import { type Signal, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui/parts";
import { wide } from "../ui/screen";
import { cx } from "../ui/util";
import type { Box } from "./geometry";

const MOST_ZOOM = 6;
const LEAST_ZOOM = 0.5;
/** A pointer that moves less than this many pixels is clicking. */
const SLOP = 6;
/** A phone that shows more of the map than this has room only for the names of stars. */
const FAR_WIDTH = 480;

export function PanZoom(props: { home: Box; camera: Signal<Box | null>; label: string; children: ComponentChildren }) {
  const { home, camera } = props;
  const svg = useRef<SVGSVGElement>(null);
  const pointers = useRef(new Map<number, PointerEvent>()).current;
  const travelled = useRef(0);
  const viewBox = useComputed(() => {
    const { x, y, width, height } = camera.value ?? home;
    return `${x} ${y} ${width} ${height}`;
  });
  const frameClass = useComputed(() => cx("pan-zoom", !wide.value && (camera.value ?? home).width > FAR_WIDTH && "far"));
  const onMap = (event: MouseEvent) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());

  function zoom(by: number, about?: DOMPoint) {
    const box = camera.peek() ?? home;
    const scale = Math.min(Math.max(box.width / by, home.width / MOST_ZOOM), home.width / LEAST_ZOOM) / box.width;
    const { x, y } = about ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    camera.value = {
      x: x + (box.x - x) * scale,
      y: y + (box.y - y) * scale,
      width: box.width * scale,
      height: box.height * scale,
    };
  }

  function move(event: PointerEvent) {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const apart = (a: PointerEvent, b: PointerEvent) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    pointers.set(event.pointerId, event);
    travelled.current += apart(event, last);
    if (travelled.current < SLOP) return;
    svg.current?.setPointerCapture(event.pointerId);
    if (other) return zoom(apart(event, other) / apart(last, other), onMap(other));
    const [from, to, box] = [onMap(last), onMap(event), camera.peek() ?? home];
    camera.value = { ...box, x: box.x + from.x - to.x, y: box.y + from.y - to.y };
  }

  const release = (event: PointerEvent) => void pointers.delete(event.pointerId);
  return (
    <div class={frameClass}>
      <svg
        ref={svg}
        viewBox={viewBox}
        aria-label={props.label}
        onPointerDown={(event) => {
          if (pointers.size === 0) travelled.current = 0;
          pointers.set(event.pointerId, event);
        }}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={release}
        onClickCapture={(event) => travelled.current >= SLOP && event.detail > 0 && event.stopPropagation()}
        onWheel={(event) => {
          event.preventDefault();
          zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), onMap(event));
        }}
      >
        {props.children}
      </svg>
      <div class="zoom-buttons">
        <Button icon="plus" label="Zoom in" onClick={() => zoom(1.5)} />
        <Button icon="minus" label="Zoom out" onClick={() => zoom(1 / 1.5)} />
        <Button
          icon="fit"
          label="Fit the map"
          onClick={() => {
            camera.value = null;
          }}
        />
      </div>
    </div>
  );
}
