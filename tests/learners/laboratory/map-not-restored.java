import java.io.*;
import java.util.*;

public class Main {
    static int N, M, max = 0;
    static int[][] map;
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        map = new int[N][M];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < M; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }
        wall(0);
        System.out.println(max);
    }

    static void wall(int depth) {
        if (depth == 3) {
            bfs();
            return;
        }
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < M; j++) {
                if (map[i][j] == 0) {
                    map[i][j] = 1;
                    wall(depth + 1);
                    map[i][j] = 0;
                }
            }
        }
    }

    static void bfs() {
        int[][] copy = map.clone();
        Queue<int[]> q = new LinkedList<>();
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
                if (copy[i][j] == 2) q.add(new int[] {i, j});
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int d = 0; d < 4; d++) {
                int nr = cur[0] + dr[d];
                int nc = cur[1] + dc[d];
                if (nr < 0 || nc < 0 || nr >= N || nc >= M) continue;
                if (copy[nr][nc] != 0) continue;
                copy[nr][nc] = 2;
                q.add(new int[] {nr, nc});
            }
        }
        int safe = 0;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
                if (copy[i][j] == 0) safe++;
        max = Math.max(max, safe);
    }
}
