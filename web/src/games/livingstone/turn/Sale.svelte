<!-- Chooses several gems, and sells them at once. -->
<script lang="ts">
  import Button from "../../../controls/Button.svelte";
  import { t } from "../../../text/wording";
  import { sum } from "../counting";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";
  import { GEMS, type Stones } from "../types";
  import StepPanel from "./StepPanel.svelte";
  import Stepper from "./Stepper.svelte";

  let { offered }: { offered: Stones } = $props();
  const scene = getScene();
  const held = $derived(scene.me?.gems ?? {});
  const kinds = $derived(
    GEMS.filter((gem) => scene.can(`sell ${gem}`)).map((gem) => {
      const most = held[gem] ?? 0;
      return { gem, most, count: Math.min(most, offered[gem] ?? 0), price: scene.guide.gem_prices[gem] };
    }),
  );
  const moves = $derived(kinds.flatMap(({ gem, count }) => Array<string>(count).fill(`sell ${gem}`)));
  const coins = $derived(sum(kinds.map(({ count, price }) => count * price)));
</script>

<StepPanel label={t("page-livingstone-sale")}>
  <div class="kinds">
    {#each kinds as { gem, most, count, price } (gem)}
      <div class="kind">
        <span class="gem"><Token name="stones/{gem}" /><small><Token name="coin" />{price}</small></span>
        <Stepper
          value={count}
          least={0}
          {most}
          fewer={t("page-livingstone-sell-fewer", { stone: gem })}
          more={t("page-livingstone-sell-more", { stone: gem })}
          onchange={(value) => scene.open({ kind: "sale", gems: { ...offered, [gem]: value } })}
        />
      </div>
    {/each}
  </div>
  {#snippet commit()}
    <Button
      kind="primary"
      data-suggested={scene.mark(...moves)}
      disabled={!moves.length}
      onclick={() => scene.send(...moves)}
    >
      {t("page-livingstone-sell", { count: moves.length, coins })}
    </Button>
    <Button size="small" onclick={() => scene.open({ kind: "sale", gems: held })}>
      {t("page-livingstone-select-all")}
    </Button>
  {/snippet}
</StepPanel>

<style>
  .kinds {
    display: flex;
    justify-content: space-evenly;
  }
  .kind {
    display: grid;
    gap: 0.4em;
    justify-items: center;
  }
  .gem {
    --token: 2.8em;
    display: flex;
    gap: 0.3em;
    align-items: center;
  }
  small {
    --token: 1.1em;
    display: flex;
    gap: 2px;
    align-items: center;
    font-size: 0.9em;
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .kind {
      gap: 0.2em;
    }
    .gem {
      --token: 2em;
    }
  }
  @container dock (width < 300px) {
    .kind :global(.button) {
      --height: 24px;
    }
    .kind :global(b) {
      min-width: 1.2em;
    }
  }
</style>
