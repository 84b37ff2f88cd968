<!-- Language, theme, speed, sounds and notifications. -->
<script lang="ts">
  import Choice from "../controls/Choice.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import Switch from "../controls/Switch.svelte";
  import { t } from "../text/wording";
  import LanguageSwitch from "./LanguageSwitch.svelte";
  import { askToNotify, canNotify } from "../browser/notifications";
  import { prefer, preferences } from "./preferences.svelte";
  import { sound, wakeSound } from "./sounds";

  let { onclose }: { onclose: () => void } = $props();
  let barred = $state(false);

  function setSounds(sounds: boolean) {
    prefer({ sounds });
    wakeSound();
    sound("turn");
  }

  async function setNotices(wanted: boolean) {
    prefer({ notices: wanted });
    barred = wanted && !(await askToNotify());
    if (barred) prefer({ notices: false });
  }
</script>

<Dialog title={t("page-settings")} {onclose}>
  <div class="stack">
    <LanguageSwitch />
    <Choice
      legend={t("page-theme")}
      options={["auto", "light", "dark"] as const}
      label={(theme) => t(`page-theme-${theme}`)}
      bind:value={() => preferences.theme, (theme) => prefer({ theme })}
    />
    <Choice
      legend={t("page-speed")}
      options={["slow", "normal", "fast", "instant"] as const}
      label={(speed) => t(`page-speed-${speed}`)}
      bind:value={() => preferences.speed, (speed) => prefer({ speed })}
    />
    <Switch label={t("page-sounds")} bind:checked={() => preferences.sounds, setSounds} />
    <Switch
      label={t("page-notices")}
      note={!canNotify() ? t("page-notices-missing") : barred ? t("page-notices-barred") : undefined}
      disabled={!canNotify()}
      bind:checked={() => preferences.notices && canNotify(), setNotices}
    />
    <p class="note">{t("page-keys")}</p>
  </div>
</Dialog>
