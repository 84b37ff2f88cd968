<!-- Chooses how much to give the Queen, beside what the others can have given. -->
<script lang="ts">
  import Button from "../../../controls/Button.svelte";
  import { t } from "../../../text/wording";
  import { withDigit } from "../../typing";
  import Amount from "../pieces/Amount.svelte";
  import Token from "../pieces/Token.svelte";
  import { factsOf } from "../players/facts";
  import { getScene } from "../scene.svelte";
  import StepPanel from "./StepPanel.svelte";
  import Stepper from "./Stepper.svelte";

  const scene = getScene();
  const purse = $derived(scene.me?.coins ?? 0);
  const rivals = $derived(
    [...scene.view.players.keys()]
      .filter((seat) => seat !== scene.props.seat)
      .map((seat) => ({ seat, amount: factsOf(scene, seat).chest.value })),
  );
  let wanted = $state(scene.suggestedGift ?? 1);
  const count = $derived(Math.min(wanted, purse));
  let typed = 0;

  function type(digit: number) {
    typed = withDigit(typed === wanted ? typed : 0, digit, purse);
    wanted = Math.max(1, typed);
  }
</script>

<StepPanel label={t("page-livingstone-gift")} ondigit={type}>
  <div class="amount">
    <Token name="queen" />
    <Stepper
      value={count}
      least={1}
      most={purse}
      fewer={t("page-livingstone-give-fewer")}
      more={t("page-livingstone-give-more")}
      onchange={(value) => (wanted = value)}
    />
    <input
      type="range"
      min="1"
      max={purse}
      aria-label={t("page-livingstone-gift-amount")}
      bind:value={wanted}
    />
    <Button size="small" onclick={() => (wanted = purse)}>{t("page-livingstone-all")}</Button>
  </div>
  <p>{t("page-livingstone-gift-after", { purse: purse - count, chest: (scene.me?.donated ?? 0) + count })}</p>
  <ul>
    <li aria-hidden="true"><Token name="chest" /></li>
    {#each rivals as { seat, amount } (seat)}
      <li>
        <Amount
          token="tents/{seat}"
          value={amount}
          label={t("page-livingstone-rival-chest", { player: scene.props.names[seat], amount })}
        />
      </li>
    {/each}
  </ul>
  {#snippet commit()}
    <Button
      kind="primary"
      data-suggested={scene.mark(`donate ${count}`)}
      onclick={() => scene.send(`donate ${count}`)}
    >
      {t("page-livingstone-give", { count })}
    </Button>
  {/snippet}
</StepPanel>

<style>
  .amount {
    --token: 2.3em;
    display: flex;
    gap: 0.6em;
    align-items: center;
  }
  input {
    flex: 1;
    width: 0;
    height: 32px;
  }
  ul {
    display: flex;
    gap: 0.9em;
    justify-content: center;
    font-size: 0.85em;
  }
  li {
    display: flex;
  }
  p {
    line-height: 1.1;
    color: var(--muted);
    font-size: 0.85em;
    text-align: center;
  }
</style>
