import { useState } from "preact/hooks";
import { openDialog } from "../ui/dialog";
import { navigate } from "../ui/router";
import { toastError } from "../ui/toast";
import { tell, token } from "./account";
import { Check, Field, type Fields, Form, Select, Terms, termsOf } from "./forms";
import { scenarios } from "./lobby";
import { lengthOf, tablePath } from "./wording";

const RULESETS = [
  ["stock", "The stock rules"],
  ["", "This server’s own (rated only if they are the stock rules)"],
];

export const scenarioOptions = () => scenarios.value.map(({ key, name, minutes }) => [key, `${name} (${lengthOf(minutes)})`]);

/** Asks for a table's terms and opens it. With a friend's name, it invites them too. */
export function openHosting(friend?: string) {
  if (!token.value) return navigate("/sign-in");
  const host = async (fields: Fields) => {
    const room = await tell("host_room", {
      title: fields.text("title"),
      scenario: fields.text("scenario"),
      ...termsOf(fields),
      ruleset: fields.text("ruleset"),
      public: !!fields.text("public"),
      casual: !fields.text("rated"),
    });
    if (friend) await tell("invite", { room: room.id, name: friend }).catch(toastError);
    navigate(tablePath(room.id));
  };
  openDialog(friend ? `Play ${friend}` : "Host a table", () => {
    const [scenario, setScenario] = useState(scenarios.value[0]?.key ?? "");
    return (
      <Form verb={friend ? "Invite" : "Host"} kind="primary" send={host}>
        <Select label="Scenario" name="scenario" options={scenarioOptions()} onChange={setScenario} />
        <Terms scenarios={[scenario]} />
        <Select label="Rules" name="ruleset" options={RULESETS} />
        <Field label="Title (optional)" name="title" optional />
        <Check name="public" initial={!friend}>
          Public: listed for all, and open to spectators
        </Check>
        <Check name="rated" initial>
          Rated
        </Check>
      </Form>
    );
  });
}
