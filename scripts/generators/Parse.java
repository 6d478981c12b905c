import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Reads each answer with the Java or Kotlin models that openapi-generator wrote, and prints its last event's class. */
public class Parse {
    public static void main(String[] arguments) throws Exception {
        ObjectMapper mapper = mapper(arguments[0]);
        var lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = lines.readLine()) != null; ) {
            String[] parts = line.split("\t", 2);
            try {
                Object answer = mapper.readValue(parts[1], Class.forName("client." + parts[0]));
                System.out.println("ok " + lastEvent(answer));
            } catch (java.io.IOException error) {
                System.out.println("failed " + parts[0] + " " + error.getMessage().replace('\n', ' '));
            }
        }
    }

    /** Java's client has its own. Kotlin's needs a Jackson module that only Maven has, and so is stood in for. */
    static ObjectMapper mapper(String language) throws Exception {
        if (language.equals("kotlin")) {
            return new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
        }
        return (ObjectMapper) Class.forName("invoker.ApiClient")
                .getMethod("createDefaultObjectMapper").invoke(null);
    }

    static String lastEvent(Object answer) throws Exception {
        if (!(property(answer, "getEvents") instanceof List<?> events) || events.isEmpty()) return "";
        Object last = events.get(events.size() - 1);
        Object member = property(last, "getActualInstance");
        return (member == null ? last : member).getClass().getSimpleName();
    }

    static Object property(Object owner, String getter) throws Exception {
        try {
            return owner.getClass().getMethod(getter).invoke(owner);
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }
}
