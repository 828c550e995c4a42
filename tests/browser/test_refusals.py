"""Every form, found unasked, keeps a bad value and says plainly what is wrong with it."""

from playwright.sync_api import expect

from hexmarch import limits
from tests.browser.screen import intercept, open_tab, settle, unfold
from tests.refusals.plain import assert_plain

TYPED = ":is(textarea, input[type=text], input[type=number], input:not([type])):visible"
PRESS = """async (panel, called) => {
    const button = [...panel.querySelectorAll("button")]
        .find((one) => (one.ariaLabel ?? one.innerText) === called);
    button?.click();
    while (button?.matches(".busy") && !document.querySelector("dialog[open]")) {
        await new Promise((resolve) => setTimeout(resolve));
    }
}"""
CLOSE = """() => document.querySelector("dialog[open]")?.close()"""
OPENERS = f"""async (panel) => {{
    const found = [];
    const buttons = [...panel.querySelectorAll("button[type=button]:not([aria-pressed])")];
    for (const called of new Set(buttons.map((one) => one.ariaLabel ?? one.innerText))) {{
        await ({PRESS})(panel, called);
        if (document.querySelector("dialog[open] form")) found.push(called);
        ({CLOSE})();
    }}
    return found;
}}"""
SPOIL = """async (form, longest) => {
    const fields = [...form.elements].filter(({type}) => /^(text|textarea|number)$/.test(type));
    const bad = ({type}) => type === "number" ? "-1000000.5" : "? ".repeat(longest[type]) + "?";
    for (const field of fields) {
        field.value = bad(field);
        field.dispatchEvent(new Event("input", {bubbles: true}));
    }
    form.noValidate = true;
    form.requestSubmit();
    while (form.querySelector(".busy")) await new Promise((resolve) => setTimeout(resolve, 10));
    return {
        said: form.querySelector("[role=alert]").textContent,
        kept: form.isConnected && fields.every((field) => field.value === bad(field)),
        marked: form.querySelectorAll("[aria-invalid]").length,
    };
}"""


def refuse(form):
    """Spoil every field of a form, send it, and tell what came of that."""
    return form.evaluate(SPOIL, {"text": limits.NAME_LENGTH, "textarea": limits.TEXT_LENGTH // 2})


def openers(page, panel):
    """The buttons that open a form. Nothing that the others would do is let through."""

    def only_look(route):
        if route.request.is_navigation_request():
            return route.fulfill(status=204)  # The browser stays where it is.
        looks = route.request.method == "GET" and "export" not in route.request.url
        return route.fallback() if looks else route.fulfill(status=409, json={"error": "No."})

    page.route("**/*", only_look)
    found = panel.evaluate(OPENERS)
    page.unroute_all(behavior="wait")
    return found


def filled(panel):
    expect(panel.locator("[aria-busy]")).to_have_count(0)


def tabs_of(page):
    for label in page.get_by_role("navigation").get_by_role("button").all_inner_texts():
        panel = open_tab(page, label)
        filled(panel)
        unfold(panel)
        filled(panel)
        yield label, panel


def test_every_form_keeps_a_bad_value_and_marks_it(gm, demo):
    page, seen = gm(demo), {}
    for label, panel in tabs_of(page):
        for number, form in enumerate(panel.locator("form.form", has=page.locator(TYPED)).all()):
            seen[label, number] = refuse(form)
        for called in openers(page, panel):
            open_tab(page, label).evaluate(PRESS, called)  # A button may have led to another.
            for number, form in enumerate(page.locator(f"dialog[open] form:has({TYPED})").all()):
                seen[label, called, number] = refuse(form)
            page.evaluate(CLOSE)
    assert len(seen) > 20
    assert {form: x for form, x in seen.items() if not (x["kept"] and x["marked"] == 1)} == {}
    for came in seen.values():
        assert_plain(came["said"])


def test_every_field_keeps_its_text_through_a_refusal_and_a_reload(gm, demo):
    page, typed = gm(demo), {}
    intercept(page, "**/api/orders", lambda route: route.fulfill(status=400, json={"error": "No."}))
    for label, panel in tabs_of(page):
        typed[label] = panel.locator(TYPED).evaluate_all(
            """(fields) => fields.slice(0, 10).map((field, number) => {
                field.value = `-${number}.5`;
                for (const type of ["input", "change"]) {
                    field.dispatchEvent(new Event(type, {bubbles: true}));
                }
                return field.value;
            })"""
        )
    page.reload()
    settle(page)
    kept = {
        label: panel.locator(TYPED).evaluate_all("(all) => all.map((field) => field.value)")[:10]
        for label, panel in tabs_of(page)
    }
    assert sum(map(len, typed.values())) > 15
    assert kept == typed
