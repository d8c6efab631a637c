package recre;

import java.io.ByteArrayInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The process in which a Java solution runs. It follows ../protocol.ts, and needs only Java 8. */
public final class Harness {
  private static final int MAX_TEXT_LENGTH = 300;
  // Made beforehand: when it is needed, there may be no room left to make it.
  private static final byte[] OUT_OF_MEMORY = "memory \n".getBytes(StandardCharsets.UTF_8);

  private final String className;
  private final OutputStream answers;

  private Harness(String className, OutputStream answers) {
    this.className = className;
    this.answers = answers;
  }

  public static void main(String[] args) throws Exception {
    List<String> plan = Files.readAllLines(Paths.get("recre-plan.txt"));
    OutputStream answers = new FileOutputStream("recre-answers.txt", true);
    haltAtEndOf(System.in);
    silenceStandardStreams();
    try {
      new Harness(args[0], answers).run(plan);
    } catch (OutOfMemoryError error) {
      answers.write(OUT_OF_MEMORY);
    } finally {
      // Unlike exit, this waits for none of the solution's threads or hooks.
      Runtime.getRuntime().halt(0);
    }
  }

  private void run(List<String> plan) throws Exception {
    if (loads()) {
      for (String calls : plan) {
        Class<?> solution = loadAfresh();
        Map<String, Object> games = new HashMap<>();
        for (String call : calls.split(" ")) {
          perform(call.split(":"), solution, games);
        }
      }
    }
    tell("done", "");
  }

  private boolean loads() throws IOException {
    String stage = "load";
    try {
      Class<?> solution = loadAfresh();
      stage = "constructor";
      create(solution);
    } catch (Throwable error) {
      tell(stage, describe(error));
      return false;
    }
    tell("loaded", "");
    return true;
  }

  /** A class loader of its own gives each case new static fields. */
  private Class<?> loadAfresh() throws IOException, ClassNotFoundException {
    URL[] classPath = {Paths.get("").toAbsolutePath().toUri().toURL()};
    ClassLoader loader = new URLClassLoader(classPath, ClassLoader.getSystemClassLoader().getParent());
    return Class.forName(className, true, loader);
  }

  private static Object create(Class<?> solution) throws ReflectiveOperationException {
    Constructor<?> constructor = solution.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private void perform(String[] call, Class<?> solution, Map<String, Object> games) throws IOException {
    Method method = find(solution, call[1], call.length - 2);
    if (method == null) {
      tell("missing", "");
      return;
    }
    try {
      if (!games.containsKey(call[0])) {
        games.put(call[0], create(solution));
      }
      // A fraction throws here, which is fair: the parameter's type has already refused it.
      Object[] args = call.length > 2 ? new Object[] {Integer.valueOf(call[2])} : new Object[0];
      method.setAccessible(true);
      Object value = method.invoke(games.get(call[0]), args);
      tell(isPlain(value) ? "value" : "other", value instanceof String ? "\"" + value + "\"" : "" + value);
    } catch (ReflectiveOperationException | RuntimeException error) {
      tell("throws", describe(error));
    }
  }

  private static boolean isPlain(Object value) {
    return value instanceof Boolean || value instanceof Number && Double.isFinite(((Number) value).doubleValue());
  }

  private static Method find(Class<?> solution, String name, int arity) {
    for (Method[] methods : new Method[][] {solution.getMethods(), solution.getDeclaredMethods()}) {
      for (Method method : methods) {
        if (method.getName().equals(name) && method.getParameterCount() == arity && takesCounts(method)) {
          return method;
        }
      }
    }
    return null;
  }

  private static boolean takesCounts(Method method) {
    for (Class<?> type : method.getParameterTypes()) {
      if (type != int.class && type != Integer.class) {
        return false;
      }
    }
    return true;
  }

  /** The solution's own exception. Lack of memory goes on up, as it must never count as a refusal. */
  private static String describe(Throwable error) {
    if (error instanceof OutOfMemoryError) {
      throw (OutOfMemoryError) error;
    }
    boolean isWrapper = error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError;
    if (isWrapper && error.getCause() != null) {
      return describe(error.getCause());
    }
    return error.getClass().getSimpleName() + (error.getMessage() == null ? "" : ": " + error.getMessage());
  }

  private void tell(String kind, String text) throws IOException {
    String kept = text.substring(0, Math.min(text.length(), MAX_TEXT_LENGTH));
    String line = kind + " " + kept.replace('\r', ' ').replace('\n', ' ') + "\n";
    answers.write(line.getBytes(StandardCharsets.UTF_8));
  }

  /** Nothing is ever written to the lifeline: it ends when the parent process does. */
  private static void haltAtEndOf(InputStream lifeline) {
    new Thread() {
      @Override
      public void run() {
        try {
          lifeline.read();
        } catch (IOException broken) {
          // A broken pipe means the same as its end.
        }
        Runtime.getRuntime().halt(1);
      }
    }.start();
  }

  private static void silenceStandardStreams() {
    PrintStream nowhere =
        new PrintStream(
            new OutputStream() {
              @Override
              public void write(int ignored) {}

              @Override
              public void write(byte[] ignored, int offset, int length) {}
            });
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(nowhere);
    System.setErr(nowhere);
  }
}
