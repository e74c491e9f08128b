import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static int n, m;
    static int[][] map;
    static int[][] time;
    static int[] dx = {0, 1, 0, -1, 1, 1, -1, -1};
    static int[] dy = {1, 0, -1, 0, 1, -1, 1, -1};

    static int wrap(int v, int size) {
        if (v < 0) return size - 1;
        if (v == size) return 0;
        return v;
    }

    static int countAlive() {
        int count = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (map[i][j] != 0) count++;
            }
        }
        return count;
    }

    // 각 칸에서 대상까지의 거리
    static int[][] measure(int tx, int ty) {
        int[][] dist = new int[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) dist[i][j] = -1;
        }
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {tx, ty});
        dist[tx][ty] = 0;
        while (!q.isEmpty()) {
            int[] p = q.poll();
            for (int d = 0; d < 4; d++) {
                int x = wrap(p[0] + dx[d], n);
                int y = wrap(p[1] + dy[d], m);
                if (map[x][y] != 0 && dist[x][y] == -1) {
                    dist[x][y] = dist[p[0]][p[1]] + 1;
                    q.add(new int[] {x, y});
                }
            }
        }
        return dist;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        int k = sc.nextInt();
        map = new int[n][m];
        time = new int[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) map[i][j] = sc.nextInt();
        }
        // board: map

        for (int t = 1; t <= k && countAlive() > 1; t++) {
            // 행+열이 큰 칸, 열이 큰 칸부터 본다
            int ax = -1, ay = -1;
            for (int sum = n + m - 2; sum >= 0; sum--) {
                for (int j = m - 1; j >= 0; j--) {
                    int i = sum - j;
                    if (i < 0 || i >= n || map[i][j] == 0) continue;
                    if (ax == -1 || map[i][j] < map[ax][ay]
                            || (map[i][j] == map[ax][ay] && time[i][j] > time[ax][ay])) {
                        ax = i;
                        ay = j;
                    }
                }
            }
            map[ax][ay] += n + m;
            time[ax][ay] = t;
            // board: map

            int tx = -1, ty = -1;
            for (int sum = 0; sum <= n + m - 2; sum++) {
                for (int j = 0; j < m; j++) {
                    int i = sum - j;
                    if (i < 0 || i >= n || map[i][j] == 0) continue;
                    if (i == ax && j == ay) continue;
                    if (tx == -1 || map[i][j] > map[tx][ty]
                            || (map[i][j] == map[tx][ty] && time[i][j] < time[tx][ty])) {
                        tx = i;
                        ty = j;
                    }
                }
            }

            int[][] damage = new int[n][m];
            int[][] dist = measure(tx, ty);
            if (dist[ax][ay] != -1) {
                int x = ax, y = ay;
                while (dist[x][y] > 1) {
                    for (int d = 0; d < 4; d++) {
                        int nx = wrap(x + dx[d], n);
                        int ny = wrap(y + dy[d], m);
                        if (dist[nx][ny] == dist[x][y] - 1) {
                            x = nx;
                            y = ny;
                            break;
                        }
                    }
                    damage[x][y] = map[ax][ay] / 2;
                }
            } else {
                for (int d = 0; d < 8; d++) {
                    damage[wrap(tx + dx[d], n)][wrap(ty + dy[d], m)] = map[ax][ay] / 2;
                }
                damage[ax][ay] = 0;
            }
            damage[tx][ty] = map[ax][ay];

            for (int i = 0; i < n; i++) {
                for (int j = 0; j < m; j++) map[i][j] = Math.max(0, map[i][j] - damage[i][j]);
            }
            // board: map steps=2

            for (int i = 0; i < n; i++) {
                for (int j = 0; j < m; j++) {
                    if (map[i][j] != 0 && damage[i][j] == 0 && time[i][j] != t) map[i][j]++;
                }
            }
            // board: map
        }

        int max = 0;
        for (int[] row : map) {
            for (int v : row) {
                if (v > max) max = v;
            }
        }
        System.out.println(max);
    }
}
