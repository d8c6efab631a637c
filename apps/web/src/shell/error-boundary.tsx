import { Component, type ReactNode } from "react";
import { Button } from "../shared/ui/button.js";
import { ErrorNotice } from "../shared/ui/notice.js";
import { Card, Page } from "../shared/ui/page.js";
import { useWording } from "../shared/use-language.js";
import { wording } from "./wording.js";

function Crashed({ error }: { readonly error: unknown }): ReactNode {
  const t = useWording(wording);
  return (
    <Page title={t.crashed} narrow>
      <Card>
        <ErrorNotice error={error} />
        <p>{t.crashedHelp}</p>
        <Button variant="primary" icon="again" onClick={() => location.reload()}>
          {t.reload}
        </Button>
      </Card>
    </Page>
  );
}

interface State {
  readonly failure?: { readonly error: unknown };
}

/** Replaces a screen that failed to load or to render, and leaves the frame usable. */
export class ErrorBoundary extends Component<{ readonly children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    return failure ? <Crashed error={failure.error} /> : this.props.children;
  }
}
