import java.util.*;

public class Main {
    static int N, K, L;
    static int[][] dust;
    static Point[] robots;
    static int[] dy = {-1, 0, 0, 1};
    static int[] dx = {0, -1, 1, 0};
    // 오른쪽, 아래, 왼쪽, 위를 볼 때 청소하는 칸
    static int[][][] shape = {
        {{0, 0}, {0, 1}, {-1, 0}, {1, 0}},
        {{0, 0}, {1, 0}, {0, -1}, {0, 1}},
        {{0, 0}, {0, -1}, {-1, 0}, {1, 0}},
        {{0, 0}, {-1, 0}, {0, -1}, {0, 1}}
    };

    static class Point {
        int y, x;

        Point(int y, int x) {
            this.y = y;
            this.x = x;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        K = sc.nextInt();
        L = sc.nextInt();
        dust = new int[N][N];
        for (int y = 0; y < N; y++) {
            for (int x = 0; x < N; x++) {
                dust[y][x] = sc.nextInt();
            }
        }
        robots = new Point[K];
        for (int i = 0; i < K; i++) {
            int y = sc.nextInt() - 1;
            int x = sc.nextInt() - 1;
            robots[i] = new Point(y, x);
        }
        // board: dust

        while (L-- > 0) {
            for (int i = 0; i < K; i++) {
                robots[i] = findTarget(robots[i]);
            }

            for (int i = 0; i < K; i++) {
                sweep(robots[i]);
            }
            // board: dust steps=2

            for (int y = 0; y < N; y++) {
                for (int x = 0; x < N; x++) {
                    if (hasDust(y, x)) dust[y][x] += 5;
                }
            }
            // board: dust

            diffuse();
            // board: dust

            int answer = 0;
            for (int y = 0; y < N; y++) {
                for (int x = 0; x < N; x++) {
                    if (hasDust(y, x)) answer += dust[y][x];
                }
            }
            System.out.println(answer);
        }
    }

    static boolean inside(int y, int x) {
        return y >= 0 && x >= 0 && y < N && x < N;
    }

    static boolean hasDust(int y, int x) {
        return inside(y, x) && dust[y][x] > 0;
    }

    // 거리가 같은 칸끼리 묶어서 한 겹씩 넓힌다
    static Point findTarget(Point start) {
        boolean[][] used = new boolean[N][N];
        for (Point p : robots) {
            used[p.y][p.x] = true;
        }
        ArrayList<Point> now = new ArrayList<>();
        now.add(start);
        while (now.size() > 0) {
            Point pick = null;
            for (Point p : now) {
                if (!hasDust(p.y, p.x)) continue;
                if (pick == null || p.y < pick.y || (p.y == pick.y && p.x < pick.x)) {
                    pick = p;
                }
            }
            if (pick != null) return pick;

            ArrayList<Point> next = new ArrayList<>();
            for (Point p : now) {
                for (int d = 0; d < 4; d++) {
                    int ny = p.y + dy[d];
                    int nx = p.x + dx[d];
                    if (inside(ny, nx) && !used[ny][nx] && dust[ny][nx] >= 0) {
                        used[ny][nx] = true;
                        next.add(new Point(ny, nx));
                    }
                }
            }
            now = next;
        }
        return start;
    }

    static void sweep(Point p) {
        int[] gain = new int[4];
        int dir = 0;
        for (int d = 0; d < 4; d++) {
            for (int[] s : shape[d]) {
                if (hasDust(p.y + s[0], p.x + s[1])) {
                    gain[d] += Math.min(20, dust[p.y + s[0]][p.x + s[1]]);
                }
            }
            if (gain[d] > gain[dir]) dir = d;
        }
        for (int[] s : shape[dir]) {
            int y = p.y + s[0];
            int x = p.x + s[1];
            if (hasDust(y, x)) dust[y][x] = Math.max(0, dust[y][x] - 20);
        }
    }

    static void diffuse() {
        ArrayList<int[]> changes = new ArrayList<>();
        for (int y = 0; y < N; y++) {
            for (int x = 0; x < N; x++) {
                if (dust[y][x] != 0) continue;
                int around = 0;
                for (int d = 0; d < 4; d++) {
                    if (hasDust(y + dy[d], x + dx[d])) around += dust[y + dy[d]][x + dx[d]];
                }
                changes.add(new int[] {y, x, around / 10});
            }
        }
        for (int[] c : changes) {
            dust[c[0]][c[1]] = c[2];
        }
    }
}
