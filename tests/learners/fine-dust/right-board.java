import java.io.*;
import java.util.*;

public class Main {
    static int R, C, T;
    static int[][] map;
    static int cleaner;
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        R = Integer.parseInt(st.nextToken());
        C = Integer.parseInt(st.nextToken());
        T = Integer.parseInt(st.nextToken());
        map = new int[R + 1][C + 1];
        for (int i = 1; i <= R; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 1; j <= C; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
                if (map[i][j] == -1) cleaner = i; // 아래쪽 칸이 남는다
            }
        }
        // board: map size=R,C from=1 spare=-1
        for (int t = 0; t < T; t++) {
            map = diffuse();
            // board: map/next
            blow(cleaner - 1, new int[] {1, 0, 3, 2});
            blow(cleaner, new int[] {1, 2, 3, 0});
            // board: map/next
        }
        int sum = 2;
        for (int i = 1; i <= R; i++) {
            for (int j = 1; j <= C; j++) {
                sum += map[i][j];
            }
        }
        System.out.println(sum);
    }

    static int[][] diffuse() {
        int[][] next = new int[R + 1][C + 1];
        for (int r = 1; r <= R; r++) {
            for (int c = 1; c <= C; c++) {
                if (map[r][c] == -1) {
                    next[r][c] = -1;
                    continue;
                }
                int cnt = 0;
                for (int d = 0; d < 4; d++) {
                    int nr = r + dr[d];
                    int nc = c + dc[d];
                    if (isIn(nr, nc) && map[nr][nc] != -1) {
                        next[nr][nc] += map[r][c] / 5;
                        cnt++;
                    }
                }
                next[r][c] += map[r][c] - map[r][c] / 5 * cnt;
            }
        }
        return next;
    }

    // 바람 방향대로 한 칸씩 밀기
    static void blow(int start, int[] order) {
        int r = start, c = 1;
        int prev = 0;
        for (int d : order) {
            while (true) {
                int nr = r + dr[d];
                int nc = c + dc[d];
                if (!isIn(nr, nc) || map[nr][nc] == -1) break;
                int temp = map[nr][nc];
                map[nr][nc] = prev;
                prev = temp;
                r = nr;
                c = nc;
            }
        }
    }

    static boolean isIn(int r, int c) {
        return r >= 1 && r <= R && c >= 1 && c <= C;
    }
}
