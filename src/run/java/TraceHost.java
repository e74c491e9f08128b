import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a program with {@link TraceHooks}, in a new class loader for each input. Arguments: class
 * folder, main class, and perhaps a batch. The protocol is in tracer.hpp.
 */
public final class TraceHost {
  private static final boolean FOLLOWS_ARRAYS = "arrays".equals(System.getenv("GRIDWALK_FOLLOW"));
  private static final ThreadGroup THREADS = new ThreadGroup("case") {
    @Override
    public void uncaughtException(Thread thread, Throwable crash) {
      TraceHooks.end(false);
    }
  };

  private final String mainClass;
  private final TraceRewriter program;
  private final Map<String, byte[]> classFiles = new HashMap<>();

  private TraceHost(String mainClass) {
    this.mainClass = mainClass;
    this.program = new TraceRewriter(mainClass, FOLLOWS_ARRAYS);
  }

  /** All of them and in order, so that places have the same numbers in every run. */
  private void rewriteClasses(File folder, String prefix) throws IOException {
    File[] files = folder.listFiles();
    Arrays.sort(files);
    for (File file : files) {
      if (file.isDirectory()) {
        rewriteClasses(file, prefix + file.getName() + ".");
      } else {
        classFiles.put(prefix + file.getName(), program.rewrite(Files.readAllBytes(file.toPath())));
      }
    }
  }

  private final class FreshRun extends ClassLoader implements Runnable {
    FreshRun() {
      super(ClassLoader.getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(TraceHooks.class.getName())) {
        return TraceHooks.class;
      }
      byte[] bytes = classFiles.get(name + ".class");
      if (bytes == null) {
        throw new ClassNotFoundException(name);
      }
      return defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    public void run() {
      try {
        Method main = loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
      } catch (ReflectiveOperationException crash) {
        TraceHooks.end(false);
      }
    }
  }

  private static final class Nowhere extends OutputStream {
    @Override
    public void write(int value) {}

    @Override
    public void write(byte[] bytes, int offset, int length) {}
  }

  private void run(String logFile) throws IOException, InterruptedException {
    TraceLog log = new TraceLog(logFile, program.places.size(), !FOLLOWS_ARRAYS);
    for (int place = 0; !FOLLOWS_ARRAYS && place < program.places.size(); place++) {
      log.record(program.places.get(place));
    }
    TraceHooks.start(log, program);
    System.setOut(new PrintStream(new Nowhere()));
    System.setErr(new PrintStream(new Nowhere()));
    new Thread(THREADS, new FreshRun(), "main").start();
    for (Thread[] alive = new Thread[1]; THREADS.enumerate(alive) > 0;) {
      alive[0].join();
    }
    TraceHooks.end(true);
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    TraceHost host = new TraceHost(arguments[1]);
    host.rewriteClasses(new File(arguments[0]), "");
    if (arguments.length == 2) {
      host.run(System.getenv("GRIDWALK_LOG"));
    }
    for (int next = 3; next < arguments.length; next += 2) {
      // The program may open its standard input again by name.
      try (OutputStream standardInput = new FileOutputStream(arguments[2])) {
        Files.copy(new File(arguments[next]).toPath(), standardInput);
      }
      try (InputStream input = new FileInputStream(arguments[2])) {
        System.setIn(new BufferedInputStream(input));
        host.run(arguments[next + 1]);
      }
    }
  }
}
