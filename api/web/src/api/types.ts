// Short names for the types generated from the OpenAPI document.
import type { components, operations } from "./schema";

export type Schemas = components["schemas"];

export type Action = Schemas["Action"];
export type Catalog = Schemas["Catalog"];
export type Decision = Schemas["Decision"];
export type GameEvent = Schemas["Event"];
export type Odds = Schemas["Odds"];
export type Option = Schemas["Option"];
export type PieceType = Schemas["PieceType"];
export type PlanetView = Schemas["PlanetView"];
export type Summary = Schemas["Summary"];
export type Update = Schemas["Update"];
export type View = Schemas["View"];

export type Side = View["phasing"];
export type Loyalty = PlanetView["loyalty"];
export type Terrain = Schemas["Environ"]["type"];
export type Piece = Schemas["PieceView"] & { id: number };

type Json<T> = T extends { content: { "application/json": infer Body } } ? Body : never;
type Success<Responses> = Json<Responses[Extract<keyof Responses, 200 | 201>]>;

/** Over the WebSocket, a GET's query is its body. */
type Body<Op extends operations[keyof operations]> = Json<Op["requestBody"]> | NonNullable<Op["parameters"]["query"]>;

/** Each op's body and reply: those of the HTTP routes, and those that the WebSocket alone has or words differently. */
export type Ops = {
  [Op in Exclude<keyof operations, "export" | "room">]: {
    body: Body<operations[Op]>;
    reply: Success<operations[Op]["responses"]>;
  };
} & {
  export: { body: never; reply: string };
  room: { body: { room: string }; reply: Schemas["Room"] };
  listen: { body: never; reply: Schemas["Me"] };
  subscribe: { body: { since: number }; reply: Summary };
  unsubscribe: { body: never; reply: unknown };
};
