package dev.gavel.site.contest.settings;

import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import dev.gavel.site.platform.web.FormErrors;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.annotation.BindParam;

/** The table of a contest's problems. Each map goes by the problem's id: {@code label12} is the label of problem 12. */
@Form(refusedWith = RefusalStatus.ALWAYS_200)
record ProblemSetForm(
        @BindParam("label") Map<String, String> labels,
        @BindParam("colour") Map<String, String> colours,
        Map<String, String> points) {
    record Row(String label, String colour, String points) {}

    static final ProblemSetForm UNEDITED = new ProblemSetForm(Map.of(), Map.of(), Map.of());

    /** With what is stored, if the form has no row for the problem. */
    public Row row(ContestProblem problem) {
        String id = String.valueOf(problem.id());
        String label = labels.get(id);
        return label == null
                ? new Row(problem.label(), problem.colour(), problem.points().toPlainString())
                : new Row(label, colours.getOrDefault(id, ""), points.getOrDefault(id, ""));
    }

    /** The field that holds the errors of the problem's whole row. */
    public String errorField(ContestProblem problem) {
        return "labels[" + problem.id() + "]";
    }

    /** The problems with their rows applied. It is of no use if that adds errors. */
    List<ContestProblem> edit(List<ContestProblem> problems, BindingResult errors) {
        Set<String> taken = new HashSet<>();
        return problems.stream().map(problem -> edit(problem, taken, errors)).toList();
    }

    private ContestProblem edit(ContestProblem problem, Set<String> taken, BindingResult errors) {
        Row row = row(problem);
        String field = errorField(problem);
        String label = row.label().toUpperCase(Locale.ROOT);
        String colour = row.colour().toLowerCase(Locale.ROOT);
        String number = row.points().replace(',', '.');
        if (!ContestProblem.isLabel(label))
            FormErrors.reject(errors, field, "A label has from 1 to 8 letters and digits.");
        if (!taken.add(label)) FormErrors.reject(errors, field, "Another problem has this label.");
        if (!colour.matches("#[0-9a-f]{6}")) FormErrors.reject(errors, field, "A colour looks like #2f62d9.");
        if (!number.matches("[0-9]{1,6}(\\.[0-9]{1,2})?"))
            FormErrors.reject(errors, field, "Points go from 0 to 999999, with at most two decimals.");
        if (errors.hasFieldErrors(field)) return problem;
        return problem.with(label, colour, new BigDecimal(number));
    }
}
