// The game master's link and a seat's lead to separate pages, and each loads only its own.
import { createRoot } from "react-dom/client";
import { linkOfPage } from "./connection/link.ts";
import { SafetyNet } from "./ui/safety-net.tsx";
import { applyTheme } from "./ui/theme.ts";
import "./ui/typefaces.css";
import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/surfaces.css";

// Another link, pasted into this tab, differs only after its `#`, which alone would load nothing.
addEventListener("hashchange", () => location.reload());

// In a browser that is too old, `check-browser.js` has taken this away. The link then stays whole, to be copied.
const root = document.getElementById("page");
if (root) {
  applyTheme();
  const link = linkOfPage();
  const loading = link.role === "seat" ? import("./player-page/page.tsx") : import("./game-master-page/page.tsx");
  loading.then(({ Page }) =>
    createRoot(root).render(
      <SafetyNet>
        <Page link={link} />
      </SafetyNet>,
    ),
  );
}
