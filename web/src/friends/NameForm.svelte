<!-- Asks for the player's name. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { explain } from "../api/request";
  import Button from "../controls/Button.svelte";
  import { prefer } from "../settings/preferences.svelte";
  import { repeatedName } from "../table/plan";
  import { t } from "../text/wording";

  interface Props {
    initial: string;
    most: number;
    /** The other players' names. */
    taken: string[];
    /** The label of the button. */
    action: string;
    primary?: boolean;
    submit: (name: string) => Promise<unknown>;
  }

  let { initial, most, taken, action, primary = false, submit }: Props = $props();

  const id = $props.id();
  let name = $state(untrack(() => initial));
  let problem = $state("");
  let sending = false;

  async function send(event: SubmitEvent) {
    event.preventDefault();
    if (sending) return;
    const repeated = taken.some((other) => repeatedName([other, name]));
    problem = repeated ? t("page-name-taken", { name: name.trim() }) : "";
    if (problem) return;
    sending = true;
    try {
      await submit(name.trim());
      prefer({ name: name.trim() });
    } catch (error) {
      problem = explain(error);
    } finally {
      sending = false;
    }
  }
</script>

<form onsubmit={send}>
  <label class="caption" for={id}>{t("page-your-name")}</label>
  <div>
    <input
      {id}
      type="text"
      autocomplete="nickname"
      required
      pattern=".*\S.*"
      maxlength={most}
      bind:value={name}
    />
    <Button type="submit" kind={primary ? "primary" : "plain"}>{action}</Button>
  </div>
  {#if problem}<p role="alert">{problem}</p>{/if}
</form>

<style>
  div {
    display: flex;
    gap: var(--space-2);
  }
  input {
    flex: 1;
    width: 0;
  }
  p {
    margin-top: var(--space-2);
    color: var(--bad);
  }
</style>
