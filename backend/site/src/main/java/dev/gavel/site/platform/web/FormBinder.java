package dev.gavel.site.platform.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gavel.site.platform.translation.Messages;
import jakarta.servlet.ServletRequest;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validator;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.PropertyAccessException;
import org.springframework.core.ResolvableType;
import org.springframework.core.convert.ConversionFailedException;
import org.springframework.core.convert.support.DefaultConversionService;
import org.springframework.util.ReflectionUtils;
import org.springframework.validation.BindingResult;
import org.springframework.validation.DefaultBindingErrorProcessor;
import org.springframework.validation.FieldError;
import org.springframework.web.bind.annotation.BindParam;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.annotation.InitBinderDataBinderFactory;
import org.springframework.web.method.support.InvocableHandlerMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import org.springframework.web.servlet.mvc.method.annotation.ServletRequestDataBinderFactory;
import org.springframework.web.servlet.support.ExtendedServletRequestDataBinder;

/**
 * Spring's binder, which differs only for a {@link Form}. That is filled from the request's parameters alone, never
 * from a header or a variable of the path:
 *
 * <ul>
 *   <li>a {@code String} is {@link Cleaned}, and empty if it was not sent;
 *   <li>a {@code boolean} is a checkbox, and false if it was not sent;
 *   <li>a {@code List} has all the values of its name;
 *   <li>a {@code Map<String, String>} has the texts whose names begin with its own, by the rest of their names.
 * </ul>
 *
 * <p>Spring's {@code BindParam} gives a field a name that Java cannot spell.
 */
final class FormBinder extends ExtendedServletRequestDataBinder {
    /** Calls controllers as Spring's own does, with this binder. */
    static final class Adapter extends RequestMappingHandlerAdapter {
        private final Validator validator;

        Adapter(Validator validator) {
            this.validator = validator;
        }

        @Override
        protected InitBinderDataBinderFactory createDataBinderFactory(List<InvocableHandlerMethod> binderMethods) {
            return new ServletRequestDataBinderFactory(binderMethods, getWebBindingInitializer()) {
                @Override
                protected FormBinder createBinderInstance(
                        @Nullable Object target, String objectName, NativeWebRequest request) {
                    return new FormBinder(target, objectName, validator);
                }
            };
        }
    }

    /** Spring's own message for a value that it cannot convert names Java classes. */
    private static final class PlainConversionErrors extends DefaultBindingErrorProcessor {
        @Override
        public void processPropertyAccessException(PropertyAccessException error, BindingResult errors) {
            String field = requireNonNull(error.getPropertyName());
            errors.addError(new FieldError(
                    errors.getObjectName(), field, error.getValue(), true, null, null, Messages.text("error.value")));
        }
    }

    private final Validator validator;
    private final Map<String, RecordComponent> fields = new LinkedHashMap<>();

    private FormBinder(@Nullable Object target, String objectName, Validator validator) {
        super(target, objectName);
        this.validator = validator;
    }

    @Override
    public void construct(ServletRequest request) {
        ResolvableType type = requireNonNull(getTargetType());
        if (!type.toClass().isAnnotationPresent(Form.class)) {
            super.construct(request);
            return;
        }
        for (RecordComponent field : type.toClass().getRecordComponents()) fields.put(sentAs(field), field);
        // Or Spring would go on to write parameters into the record's lists and maps.
        setDeclarativeBinding(true);
        setBindingErrorProcessor(new PlainConversionErrors());
        construct(new ValueResolver() {
            @Override
            public @Nullable Object resolveValue(String name, Class<?> fieldType) {
                return value(name, requireNonNull(fields.get(name)), request);
            }

            @Override
            public Set<String> getNames() {
                return Set.of();
            }
        });
    }

    /**
     * Reports violations in the order of the fields, where Bean Validation has no order. Their messages go without
     * arguments, so that Spring does not read them as patterns of {@code MessageFormat}.
     */
    @Override
    public void validate(Object... hints) {
        if (fields.isEmpty()) {
            super.validate(hints);
            return;
        }
        List<String> order =
                fields.values().stream().map(RecordComponent::getName).toList();
        validator.validate(requireNonNull(getTarget())).stream()
                .sorted(Comparator.comparingInt(violation -> order.indexOf(field(violation))))
                .forEach(violation -> FormErrors.reject(getBindingResult(), field(violation), violation.getMessage()));
    }

    private static String field(ConstraintViolation<?> violation) {
        return violation.getPropertyPath().toString();
    }

    private static String sentAs(RecordComponent field) {
        Field stored = requireNonNull(ReflectionUtils.findField(field.getDeclaringRecord(), field.getName()));
        BindParam renamed = stored.getAnnotation(BindParam.class);
        return renamed == null ? field.getName() : renamed.value();
    }

    private static @Nullable Object value(String name, RecordComponent field, ServletRequest request) {
        Cleaned cleaned = field.getAnnotation(Cleaned.class);
        Cleaning cleaning = cleaned == null ? Cleaning.TEXT : cleaned.value();
        String text = cleaning.apply(requireNonNullElse(request.getParameter(name), ""));
        if (field.getType() == String.class) return text;
        if (field.getType() == boolean.class) return isTicked(name, text);
        if (field.getType() == Map.class) {
            Map<String, String> texts = new HashMap<>();
            for (String sent : Collections.list(request.getParameterNames())) {
                if (sent.startsWith(name))
                    texts.put(sent.substring(name.length()), cleaning.apply(request.getParameter(sent)));
            }
            return texts;
        }
        String[] values = request.getParameterValues(name);
        if (values == null) return field.getType() == List.class ? List.of() : null;
        return values.length == 1 ? values[0] : values;
    }

    /** No browser sends a value that is neither yes nor no, so there is no form to show again. */
    private static boolean isTicked(String name, String text) {
        try {
            return Boolean.TRUE.equals(
                    DefaultConversionService.getSharedInstance().convert(text, Boolean.class));
        } catch (ConversionFailedException _) {
            throw RefusedException.invalid(Messages.text("error.checkbox", name));
        }
    }
}
