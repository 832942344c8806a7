import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Choices, Loading } from "../ui/parts";
import { navigate, type PageProps } from "../ui/router";
import { me, tell, token } from "./account";
import { Field, type Fields, Form } from "./forms";
import { status } from "./lobby";
import { Page } from "./parts";

const WAYS = { login: "Sign in", register: "Register" };

export function SignIn() {
  const [way, setWay] = useState<keyof typeof WAYS>("login");
  const registering = way === "register";
  const send = async (fields: Fields) => {
    token.value = (await tell(way, { name: fields.text("name").trim(), password: fields.text("password") })).token;
  };
  const choices = (["login", "register"] as const).map((value) => ({ value, label: WAYS[value] }));
  return (
    <Page title={WAYS[way]} class="narrow">
      <p class="muted">
        An account finds you opponents, rates your games and keeps them on every device. You need none to play the computer, or a
        friend by link.
      </p>
      <div class="box">
        <Choices<typeof way> legend="Sign in or register" choices={choices} value={way} onChange={setWay} />
        {registering && status.value?.registration_open === false ? (
          <p class="note">Registration is closed. Ask this server’s operator for an account.</p>
        ) : (
          <Form verb={WAYS[way]} kind="primary" send={send}>
            <Field label={registering ? "Name (no spaces)" : "Name"} name="name" autocomplete="username" />
            <Field
              label={registering ? "Password (at least 8 characters)" : "Password"}
              name="password"
              secret={registering ? "new-password" : "current-password"}
            />
          </Form>
        )}
        <small>There is no e-mail address here: only the server’s operator can reset a forgotten password.</small>
      </div>
    </Page>
  );
}

/** A page that needs an account. A visitor signs in on the spot, and so keeps the address. */
export const forMembers = (Inner: ComponentType<PageProps>) => (props: PageProps) =>
  !token.value ? <SignIn /> : me.value ? <Inner {...props} /> : <Loading />;

export const SignInPage = forMembers(() => {
  useEffect(() => navigate("/", { replace: true }), []);
  return null;
});
